#pragma once

/// Small files of each format, for the import tests and as seeds for fuzzing.
namespace graze::samples {

inline constexpr const char* wkt = R"(SRID=4326;PointZM (1 2 3 4)
GEOMETRYCOLLECTION (multipoint ((0 0), 5 5), LINESTRING M (0 0 9, 1 1 9, 2 0 9), POLYGON EMPTY)
MULTIPOLYGON (((0 0, 4 0, 4 2, 2 2, 2 4, 0 4, 0 0), (1 1, 1.5 1, 1 1.5, 1 1)))
POLYGON ((0 0, 4 4, 4 0, 0 4, 0 0)) CIRCULARSTRING (0 0, 1 1, 2 0))";

inline constexpr const char* tiled_xml = R"(<?xml version="1.0"?>
<map tilewidth="16" tileheight="16"><tileset firstgid="1" tilewidth="16" tileheight="16" objectalignment="center"/>
<imagelayer name="sky"/><group offsetx="100" offsety="50"><objectgroup offsetx="5">
<object id="1" x="10" y="10" width="20" height="10" rotation="90"/>
<object id="2" width="10" height="10"><ellipse/></object><object id="3" x="1" y="2"><point/></object>
<object id="4" gid="2147483649"/><object id="5" rotation="-270"><polyline points="0,0 10,0"/></object>
<object id="6" template="crate.tx" height="6"/><object id="7" template="gone.tx"/>
</objectgroup></group></map>)";

inline constexpr const char* tiled_json = R"({"type":"map","tilewidth":16,"tileheight":16,
"tilesets":[{"firstgid":1,"tilewidth":16,"tileheight":16,"objectalignment":"center"}],
"layers":[{"type":"imagelayer","name":"sky"},{"type":"group","offsetx":100,"offsety":50,"layers":[
{"type":"objectgroup","offsetx":5,"objects":[{"id":1,"x":10,"y":10,"width":20,"height":10,"rotation":90},
{"id":2,"width":10,"height":10,"ellipse":true},{"id":3,"x":1,"y":2,"point":true},{"id":4,"gid":2147483649},
{"id":5,"rotation":-270,"polyline":[{"x":0,"y":0},{"x":10,"y":0}]},
{"id":6,"template":"crate.tx","height":6},{"id":7,"template":"gone.tx"}]}]}]})";

inline constexpr const char* scene = R"({"graze":1,"title":"t","y_axis":"up","shapes":[ // note
{"name":"p","type":"polygon","points":[[0,0],[4,0],[2,3]]},{"type":"box","min":[0,0],"max":["4",2],"motion":[1,0]},
{"type":"capsule","from":[0,0],"to":[4,0],"radius":1},]})";

inline constexpr const char* solids = R"({"graze":2,"shapes":[
{"type":"outline","points":[[0,0],[9,0],[9,9],[5,6],[0,9]],"holes":[[[1,1],[3,1],[2,3]]]},
{"type":"compound","parts":[{"type":"box","min":[0,0],"max":[4,2]},{"type":"circle","center":[4,1],"radius":2}]},
{"type":"tiles","origin":[0,0],"size":[2,3],"rows":["a../#","#####"],
"kinds":[{"letter":"a","parts":[{"type":"box","min":[0,1],"max":[2,3]}]}]}]})";

inline constexpr const char* cases =
    R"({"id":"a","a":{"type":"point","at":[1,2]},"b":{"type":"circle","center":[1,1],"radius":2}}
{"id":7,"a":{"type":"segment","from":[0,0],"to":[4,0]},"b":{"type":"point","at":[1,2]},"motion":[3,4]})";

inline constexpr const char* numbers =
    "r = {x=10,5, y=0x1p3, w=-30.f, h=4e1}; Circle((1, 2), r: 3)\npolygon [0 0] [4 0] [2 1] [2 4]";

inline constexpr const char* lesson =
    R"({"graze_lesson":1,"title":"t","minutes":5,"steps":[{"text":"x","scene":{"shapes":[
{"type":"circle","center":[0,0],"radius":2},{"type":"box","min":[3,0],"max":[9,2]}]},"algorithms":["box-circle/clamp double"],
"show":["map"],"question":{"ask":"?","about":"hit","answer":"no"},"task":{"ask":"!","goal":"touching","solution":[1,1]}},
{"text":"y","crowd":{"count":20,"layout":"row","methods":["grid","sweep"]},"question":{"ask":"?","about":"fewest-tests","answer":"grid"}}]})";

}  // namespace graze::samples

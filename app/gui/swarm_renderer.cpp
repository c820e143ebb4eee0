#include "gui/swarm_renderer.hpp"

#include "gui/gl.hpp"
#include "gui/widgets.hpp"

namespace graze::gui {
namespace {

// Every shape is a rounded box in its own frame, and one quad covers it.
constexpr const char* vertex_shader = R"(
layout(location = 0) in vec4 ends;
layout(location = 1) in float radius;
layout(location = 2) in uvec2 form_and_role;
uniform vec4 to_pixels;
uniform vec2 screen;
uniform vec3 colours[16];
out vec2 local;
flat out vec4 half_size_rounding_fill;
flat out vec3 colour;
void main() {
    vec2 from = ends.xy * to_pixels.xy + to_pixels.zw;
    vec2 to = ends.zw * to_pixels.xy + to_pixels.zw;
    bool rounded = form_and_role.x == 0u;
    vec2 along = rounded && from != to ? normalize(to - from) : vec2(1, 0);
    vec2 half_size = rounded ? vec2(distance(from, to) / 2., 0) : abs(to - from) / 2.;
    float rounding = radius * to_pixels.x;
    local = (half_size + rounding + 1.25) * (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2. - 1.);
    half_size_rounding_fill = vec4(half_size, rounding, form_and_role.x == 2u ? 0. : 0.3);
    colour = colours[form_and_role.y];
    vec2 pixel = (from + to) / 2. + along * local.x + vec2(-along.y, along.x) * local.y;
    gl_Position = vec4(pixel / screen * vec2(2, -2) + vec2(-1, 1), 0, 1);
})";

constexpr const char* fragment_shader = R"(
in vec2 local;
flat in vec4 half_size_rounding_fill;
flat in vec3 colour;
out vec4 result;
void main() {
    vec2 excess = abs(local) - half_size_rounding_fill.xy;
    float gap = length(max(excess, 0.)) + min(max(excess.x, excess.y), 0.) - half_size_rounding_fill.z;
    float fill = half_size_rounding_fill.w;
    float edge = clamp(1.1 - abs(gap), 0., 1.) * (fill > 0. ? 1. : 0.55);
    result = vec4(colour, max(edge, gap < 0. ? fill : 0.));
})";

}  // namespace

void SwarmRenderer::drop_gl_objects() {
    if (program_ == 0) return;
    glDeleteProgram(std::exchange(program_, 0));
    glDeleteBuffers(1, &buffer_);
    glDeleteVertexArrays(1, &layout_);
}

void SwarmRenderer::create() {
    program_ = glCreateProgram();
    for (const auto& [stage, source] :
         {std::pair<GLenum, const char*>{GL_VERTEX_SHADER, vertex_shader},
          {GL_FRAGMENT_SHADER, fragment_shader}}) {
        const GLuint shader = glCreateShader(stage);
        const std::array parts{shader_heading, source};
        glShaderSource(shader, 2, parts.data(), nullptr);
        glCompileShader(shader);
        glAttachShader(program_, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program_);

    glGenBuffers(1, &buffer_);
    glGenVertexArrays(1, &layout_);
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    using draw::Instance;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes offsets as pointers.
    const auto at = [](std::size_t offset) { return reinterpret_cast<const void*>(offset); };
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(Instance), at(offsetof(Instance, from)));
    glVertexAttribPointer(1, 1, GL_FLOAT, GL_FALSE, sizeof(Instance),
                          at(offsetof(Instance, radius)));
    glVertexAttribIPointer(2, 2, GL_UNSIGNED_BYTE, sizeof(Instance), at(offsetof(Instance, form)));
    for (GLuint attribute = 0; attribute < 3; ++attribute) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, 1);
    }
}

void SwarmRenderer::queue(ImDrawList& list, const draw::Picture::Instances& swarm, Vec corner,
                          draw::Theme theme) {
    if (swarm.instances->empty()) return;
    list.AddCallback(
        [](const ImDrawList*, const ImDrawCmd* command) {
            const Job& job = *static_cast<const Job*>(command->UserCallbackData);
            job.renderer->render(job, command->ClipRect);
        },
        &queued_.emplace_back(Job{this, swarm, corner, theme}));
    list.AddCallback(ImDrawCallback_ResetRenderState,
                     nullptr);  // NOLINT(performance-no-int-to-ptr)
}

void SwarmRenderer::render(const Job& job, ImVec4 clip) {
    if (program_ == 0) create();
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const ImVec2 density = ImGui::GetIO().DisplayFramebufferScale;
    glScissor(static_cast<GLint>(clip.x * density.x),
              static_cast<GLint>((screen.y - clip.w) * density.y),
              static_cast<GLint>((clip.z - clip.x) * density.x),
              static_cast<GLint>((clip.w - clip.y) * density.y));

    std::vector<float> colours;
    for (int role = 0; role <= static_cast<int>(draw::Role::phantom); ++role) {
        const ImVec4 colour = ImColor(packed(colour_of(static_cast<draw::Role>(role), job.theme)));
        colours.insert(colours.end(), {colour.x, colour.y, colour.z});
    }
    const ImVec2 scale = im(job.swarm.scale);
    const ImVec2 offset = im(job.corner + job.swarm.offset);
    glUseProgram(program_);
    glUniform4f(glGetUniformLocation(program_, "to_pixels"), scale.x, scale.y, offset.x, offset.y);
    glUniform2f(glGetUniformLocation(program_, "screen"), screen.x, screen.y);
    glUniform3fv(glGetUniformLocation(program_, "colours"),
                 static_cast<GLsizei>(colours.size() / 3), colours.data());

    const std::vector<draw::Instance>& instances = *job.swarm.instances;
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    glBufferData(GL_ARRAY_BUFFER,
                 static_cast<GLsizeiptr>(instances.size() * sizeof(draw::Instance)),
                 instances.data(), GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(instances.size()));
}

}  // namespace graze::gui

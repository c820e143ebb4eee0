// OpenGL's names for numbers, which games use throughout.

#define GL_FALSE 0
#define GL_TRUE 1
typedef unsigned char GLboolean;
typedef int GLint;
typedef unsigned int GLuint;
typedef float GLfloat;
typedef double GLdouble;

#pragma once

// Plain OpenGL, so that one renderer serves both a window's context and EGL's, of which Qt knows nothing.
#ifndef GL_GLEXT_PROTOTYPES
#define GL_GLEXT_PROTOTYPES
#endif
#include <GL/gl.h>
#include <GL/glext.h>

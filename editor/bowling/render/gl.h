#pragma once

#include <functional>
#include <qopengl.h>

namespace triptych::bowling {

/// The OpenGL functions that the renderer calls, as one context gives them. Qt's own tables can be filled only from a
/// QOpenGLContext, and with no display there is none, so this one takes any way to look a function up.
struct Gl {
    /// A function's address, which becomes a pointer of whichever type it is assigned to.
    struct Address {
        QFunctionPointer pointer = nullptr;

        template <typename Function>
        operator Function*() const {
            return reinterpret_cast<Function*>(pointer);
        }
    };

    /// Looks a function up by its name. The context must be current when the table is made.
    std::function<Address(const char*)> find;

    decltype(&::glBindTexture) bindTexture = find("glBindTexture");
    decltype(&::glClear) clear = find("glClear");
    decltype(&::glClearColor) clearColor = find("glClearColor");
    decltype(&::glDeleteTextures) deleteTextures = find("glDeleteTextures");
    decltype(&::glDepthFunc) depthFunc = find("glDepthFunc");
    decltype(&::glDepthMask) depthMask = find("glDepthMask");
    decltype(&::glDisable) disable = find("glDisable");
    decltype(&::glDrawArrays) drawArrays = find("glDrawArrays");
    decltype(&::glDrawBuffer) drawBuffer = find("glDrawBuffer");
    decltype(&::glEnable) enable = find("glEnable");
    decltype(&::glFinish) finish = find("glFinish");
    decltype(&::glGenTextures) genTextures = find("glGenTextures");
    decltype(&::glGetString) getString = find("glGetString");
    decltype(&::glPolygonMode) polygonMode = find("glPolygonMode");
    decltype(&::glPolygonOffset) polygonOffset = find("glPolygonOffset");
    decltype(&::glReadBuffer) readBuffer = find("glReadBuffer");
    decltype(&::glReadPixels) readPixels = find("glReadPixels");
    decltype(&::glTexImage2D) texImage2D = find("glTexImage2D");
    decltype(&::glTexParameteri) texParameteri = find("glTexParameteri");
    decltype(&::glViewport) viewport = find("glViewport");

    PFNGLACTIVETEXTUREPROC activeTexture = find("glActiveTexture");
    PFNGLATTACHSHADERPROC attachShader = find("glAttachShader");
    PFNGLBINDBUFFERPROC bindBuffer = find("glBindBuffer");
    PFNGLBINDFRAMEBUFFERPROC bindFramebuffer = find("glBindFramebuffer");
    PFNGLBINDRENDERBUFFERPROC bindRenderbuffer = find("glBindRenderbuffer");
    PFNGLBINDVERTEXARRAYPROC bindVertexArray = find("glBindVertexArray");
    PFNGLBLENDFUNCSEPARATEPROC blendFuncSeparate = find("glBlendFuncSeparate");
    PFNGLBLITFRAMEBUFFERPROC blitFramebuffer = find("glBlitFramebuffer");
    PFNGLBUFFERDATAPROC bufferData = find("glBufferData");
    PFNGLCHECKFRAMEBUFFERSTATUSPROC checkFramebufferStatus = find("glCheckFramebufferStatus");
    PFNGLCOMPILESHADERPROC compileShader = find("glCompileShader");
    PFNGLCREATEPROGRAMPROC createProgram = find("glCreateProgram");
    PFNGLCREATESHADERPROC createShader = find("glCreateShader");
    PFNGLDELETEBUFFERSPROC deleteBuffers = find("glDeleteBuffers");
    PFNGLDELETEFRAMEBUFFERSPROC deleteFramebuffers = find("glDeleteFramebuffers");
    PFNGLDELETEPROGRAMPROC deleteProgram = find("glDeleteProgram");
    PFNGLDELETERENDERBUFFERSPROC deleteRenderbuffers = find("glDeleteRenderbuffers");
    PFNGLDELETESHADERPROC deleteShader = find("glDeleteShader");
    PFNGLDELETEVERTEXARRAYSPROC deleteVertexArrays = find("glDeleteVertexArrays");
    PFNGLENABLEVERTEXATTRIBARRAYPROC enableVertexAttribArray = find("glEnableVertexAttribArray");
    PFNGLFRAMEBUFFERRENDERBUFFERPROC framebufferRenderbuffer = find("glFramebufferRenderbuffer");
    PFNGLFRAMEBUFFERTEXTURE2DPROC framebufferTexture2D = find("glFramebufferTexture2D");
    PFNGLGENBUFFERSPROC genBuffers = find("glGenBuffers");
    PFNGLGENFRAMEBUFFERSPROC genFramebuffers = find("glGenFramebuffers");
    PFNGLGENRENDERBUFFERSPROC genRenderbuffers = find("glGenRenderbuffers");
    PFNGLGENVERTEXARRAYSPROC genVertexArrays = find("glGenVertexArrays");
    PFNGLGETPROGRAMINFOLOGPROC getProgramInfoLog = find("glGetProgramInfoLog");
    PFNGLGETPROGRAMIVPROC getProgramiv = find("glGetProgramiv");
    PFNGLGETSHADERINFOLOGPROC getShaderInfoLog = find("glGetShaderInfoLog");
    PFNGLGETSHADERIVPROC getShaderiv = find("glGetShaderiv");
    PFNGLGETUNIFORMLOCATIONPROC getUniformLocation = find("glGetUniformLocation");
    PFNGLLINKPROGRAMPROC linkProgram = find("glLinkProgram");
    PFNGLRENDERBUFFERSTORAGEMULTISAMPLEPROC renderbufferStorageMultisample = find("glRenderbufferStorageMultisample");
    PFNGLSHADERSOURCEPROC shaderSource = find("glShaderSource");
    PFNGLUNIFORM1FPROC uniform1f = find("glUniform1f");
    PFNGLUNIFORM1IPROC uniform1i = find("glUniform1i");
    PFNGLUNIFORM2FPROC uniform2f = find("glUniform2f");
    PFNGLUNIFORM3FVPROC uniform3fv = find("glUniform3fv");
    PFNGLUNIFORM4FVPROC uniform4fv = find("glUniform4fv");
    PFNGLUNIFORMMATRIX4FVPROC uniformMatrix4fv = find("glUniformMatrix4fv");
    PFNGLUSEPROGRAMPROC useProgram = find("glUseProgram");
    PFNGLVERTEXATTRIBPOINTERPROC vertexAttribPointer = find("glVertexAttribPointer");
};

} // namespace triptych::bowling

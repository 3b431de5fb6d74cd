<?php

// Drives Mesa's OpenGL through FFI, on an EGL context without a window. The fault ICD provides cl_khr_gl_sharing.

require_once __DIR__ . '/../faults/faults.inc';

const GL_TEXTURE_1D = 0x0DE0;
const GL_TEXTURE_2D = 0x0DE1;
const GL_TEXTURE_3D = 0x806F;
const GL_TEXTURE_1D_ARRAY = 0x8C18;
const GL_TEXTURE_2D_ARRAY = 0x8C1A;
const GL_TEXTURE_2D_MULTISAMPLE = 0x9100;
const GL_COLOR = 0x1800;
const GL_RGBA = 0x1908;
const GL_RGBA8 = 0x8058;
const GL_UNSIGNED_BYTE = 0x1401;
const GL_DYNAMIC_DRAW = 0x88E8;
const GL_FRAMEBUFFER = 0x8D40;
const GL_RENDERBUFFER = 0x8D41;
const GL_COLOR_ATTACHMENT0 = 0x8CE0;
const EGL_OPENGL_API = 0x30A2;
const EGL_PLATFORM_SURFACELESS_MESA = 0x31DD;

function get_egl()
{
    static $egl;

    return $egl ??= FFI::cdef('
        void *eglGetPlatformDisplay(unsigned platform, void *native_display, void *attributes);
        int eglInitialize(void *display, void *major, void *minor);
        int eglBindAPI(unsigned api);
        void *eglCreateContext(void *display, void *config, void *share_context, void *attributes);
        int eglMakeCurrent(void *display, void *draw, void *read, void *context);
        void *eglGetProcAddress(const char *name);
    ', 'libEGL.so.1');
}

// Returns whether a new OpenGL context is now current
function create_gl_context()
{
    // Unlike llvmpipe, this starts no threads and compiles nothing
    putenv('GALLIUM_DRIVER=softpipe');
    putenv('LIBGL_ALWAYS_SOFTWARE=1');
    $egl = get_egl();
    $display = $egl->eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, null, null);
    $context = $egl->eglInitialize($display, null, null) && $egl->eglBindAPI(EGL_OPENGL_API)
        ? $egl->eglCreateContext($display, null, null, null)
        : null;
    return $context !== null && $egl->eglMakeCurrent($display, null, null, $context);
}

// For --SKIPIF--
function skip_without_gl()
{
    skip_on_oclgrind("crashes in its compiler once Mesa has loaded another version of LLVM");
    try {
        create_gl_context() || die('skip Mesa cannot create an EGL context');
    } catch (FFI\Exception) {
        die('skip libEGL is not installed');
    }
    skip_without('image_support', 'images');
}

// Calls an OpenGL function that returns nothing. A string argument is passed as a pointer to its bytes.
function call_gl($name, ...$arguments)
{
    $types = implode(', ', array_map(fn ($value) => is_int($value) ? 'intptr_t' : 'const void *', $arguments));
    $function = get_egl()->new("void (*[1])($types)");
    $function[0] = get_egl()->cast("void (*)($types)", get_egl()->eglGetProcAddress($name));
    $function[0](...$arguments);
}

// Calls an OpenGL function whose last parameter receives `$size` bytes, and returns those
function read_from_gl($size, $name, ...$arguments)
{
    $bytes = get_egl()->new("char[$size]");
    call_gl($name, ...[...$arguments, $bytes]);
    return FFI::string($bytes, $size);
}

function create_gl_name($function, ...$arguments)
{
    return unpack('L', read_from_gl(4, $function, ...[...$arguments, 1]))[1];
}

function create_gl_buffer($bytes)
{
    call_gl('glNamedBufferData', $buffer = create_gl_name('glCreateBuffers'), strlen($bytes), $bytes, GL_DYNAMIC_DRAW);
    return $buffer;
}

function read_gl_buffer($buffer, $size)
{
    return read_from_gl($size, 'glGetNamedBufferSubData', $buffer, 0, $size);
}

function create_gl_texture($target, $extent, $level_count = 1)
{
    $texture = create_gl_name('glCreateTextures', $target);
    call_gl('glTextureStorage' . count($extent) . 'D', $texture, $level_count, GL_RGBA8, ...$extent);
    return $texture;
}

function create_gl_renderbuffer($width, $height)
{
    $renderbuffer = create_gl_name('glCreateRenderbuffers');
    call_gl('glNamedRenderbufferStorage', $renderbuffer, GL_RGBA8, $width, $height);
    return $renderbuffer;
}

// Starts the fault ICD and an OpenGL context, and returns an OpenCL context that shares it and a queue
function create_shared_context()
{
    use_fault_icd(gl_sharing: true);
    create_gl_context();
    $context = cl_create_context(get_device(), [CL_GL_CONTEXT_KHR => true]);
    return [$context, cl_create_command_queue($context)];
}

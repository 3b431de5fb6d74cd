/* PoCL 3 treats each writable symbol named "KERNEL.VARIABLE" as `local` memory. Clang names a kernel's `static`
 * variables that way too, so they lose their initial values. An assembler label renames them. */

#ifndef OCL_RUNTIME_PROGRAM_STATIC_VARIABLES_H
#define OCL_RUNTIME_PROGRAM_STATIC_VARIABLES_H

/* Returns a persistent copy of `source` with a label on each writable function-scope static variable, or NULL if there
 * is none. Does not run the preprocessor. Thread-safe. */
char *ocl_static_variables_add_labels(const char *source);

#endif

OPENCL_KERNEL_SOURCES = $(srcdir)/src/array/*/*.cl $(srcdir)/src/array/backend/*/*.cl $(srcdir)/src/array/backend/*/*_params.h

$(srcdir)/src/array/kernel_sources.c: $(srcdir)/src/array/embed_kernels.awk $(OPENCL_KERNEL_SOURCES)
	$(AWK) -f $(srcdir)/src/array/embed_kernels.awk $(OPENCL_KERNEL_SOURCES) > $@

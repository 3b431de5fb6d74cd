# Precompiles the headers of PHP and OpenCL, whose parsing is half of a build. Use it after the generated Makefile:
#   make -f Makefile -f scripts/precompiled_header.mk

PRECOMPILED_HEADER = build/precompiled.h

$(PRECOMPILED_HEADER):
	echo '#include "util/base.h"' >$@

# The flags that config.m4 and libtool add must be the same here, or the compiler rejects the result
$(PRECOMPILED_HEADER).gch: $(PRECOMPILED_HEADER) Makefile
	$(CC) -I. -Isrc $(COMMON_FLAGS) $(CFLAGS_CLEAN) -std=gnu11 -ftree-vectorize -fvisibility=hidden -fPIC \
		-DZEND_ENABLE_STATIC_TSRMLS_CACHE=1 -DZEND_COMPILE_DL_EXT=1 \
		-MMD -MP -MF $@.dep -MT $@ $(PRECOMPILED_HEADER) -o $@

-include $(PRECOMPILED_HEADER).gch.dep

$(shared_objects_opencl): override EXTRA_CFLAGS += -include $(PRECOMPILED_HEADER) -fpch-deps -Winvalid-pch
$(shared_objects_opencl): | $(PRECOMPILED_HEADER).gch

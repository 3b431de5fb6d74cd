/* OpenCL\Fft, whose static methods are the functions of numpy.fft. */

#ifndef OCL_ARRAY_PHP_FFT_FFT_CLASS_H
#define OCL_ARRAY_PHP_FFT_FFT_CLASS_H

void ocl_fft_register(void);

/* Prints VkFFT's row of phpinfo(). */
void ocl_fft_print_info(void);

#endif

/* One multiplication rounds identically on every device, so the host can check the result exactly. */
kernel void scale(global float *y, global const float *x, float factor, uint length)
{
	size_t i = get_global_id(0);

	if (i < length) {
		y[i] = factor * x[i];
	}
}

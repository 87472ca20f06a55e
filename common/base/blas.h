#pragma once

/*
 * Call before any work with OpenBLAS. It is held to one thread, since its sums would depend on
 * their number; ours may each call it. Under a limit on memory, this fails where it would hang.
 */
void swc_blas_start(void);

"""Linear algebra for matrices whose rows and columns differ by many orders of magnitude.

LAPACK's QR and SVD are accurate relative to the largest entry, which loses the small rows altogether.
Elimination with complete pivoting first moves the scale into a triangle (Peters and Wilkinson, 1970).
"""

import numpy as np

from gradlab.core.arrays import Array


def orthonormalise(matrix: Array) -> tuple[Array, Array]:
    """For independent columns: Q and W such that matrix @ W = Q and Q has orthonormal columns."""
    rest = matrix.copy()
    size = matrix.shape[1]
    lower = np.empty_like(matrix)
    combinations = np.eye(size)
    inverse = np.empty((size, size))
    for k in range(size):
        row, column = divmod(int(np.abs(rest).argmax()), size)
        lower[:, k] = rest[:, column] / rest[row, column]
        inverse[:, k] = combinations[:, column] / rest[row, column]
        pivot_row = rest[row].copy()
        rest -= lower[:, k, None] * pivot_row
        combinations -= inverse[:, k, None] * pivot_row
        rest[:, column] = 0
    orthonormal, triangle = np.linalg.qr(lower)
    return orthonormal, inverse @ np.linalg.inv(triangle)


def solve_balanced(matrix: Array, right: Array) -> Array:
    """For a symmetric matrix. Balancing the diagonal removes the units, and a singular matrix will do."""
    if not (np.isfinite(matrix).all() and np.isfinite(right).all()):
        return np.full_like(right, np.inf)
    diagonal = np.abs(np.diag(matrix))
    # Near underflow an entry has few digits left, and counts as zero.
    scale = np.where(diagonal > 1e-280, np.sqrt(diagonal), np.inf)
    solved = np.linalg.lstsq(matrix / scale / scale[:, None], right / scale, rcond=1e-13)[0]
    return np.asarray(solved / scale)

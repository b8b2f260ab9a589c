"""Linear algebra for matrices whose rows and columns differ by many orders of magnitude.

LAPACK's QR and SVD are accurate relative to the largest entry, which loses the small rows altogether.
Elimination with complete pivoting first moves the scale into a triangle (Peters and Wilkinson, 1970).
"""

import numpy as np

from gradlab.core.arrays import Array


def orthonormalise(matrix: Array) -> tuple[Array, Array]:
    """For independent columns: Q and W such that matrix @ W = Q and Q has orthonormal columns."""
    # Each column is held as a row, and the finished ones come first, so a step touches only the others.
    columns = matrix.T.copy()
    combinations = np.eye(len(columns))
    for k in range(len(columns)):
        offset, row = divmod(int(np.abs(columns[k:]).argmax()), len(matrix))
        pivot = columns[k + offset, row]
        for array in (columns, combinations):
            finished = array[k + offset] / pivot
            array[k + offset] = array[k]
            array[k] = finished
        multiples = columns[k + 1 :, row, None].copy()
        columns[k + 1 :] -= multiples * columns[k]
        combinations[k + 1 :] -= multiples * combinations[k]
    orthonormal, triangle = np.linalg.qr(columns.T)
    return orthonormal, combinations.T @ np.linalg.inv(triangle)


def solve_balanced(matrix: Array, right: Array) -> Array:
    """For a symmetric matrix. Balancing the diagonal removes the units, and a singular matrix will do."""
    if not (np.isfinite(matrix).all() and np.isfinite(right).all()):
        return np.full_like(right, np.inf)
    diagonal = np.abs(np.diag(matrix))
    # Near underflow an entry has few digits left, and counts as zero.
    scale = np.where(diagonal > 1e-280, np.sqrt(diagonal), np.inf)
    solved = np.linalg.lstsq(matrix / scale / scale[:, None], right / scale, rcond=1e-13)[0]
    return np.asarray(solved / scale)

"""Hat matrices for the lessons' small designs."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


def hat_matrix(design: ArrayLike) -> NDArray[np.float64]:
    """The projection onto a design's column space, even when some columns are aliased."""
    columns = np.asarray(design, dtype=float)
    return columns @ np.linalg.pinv(columns, rtol=None)

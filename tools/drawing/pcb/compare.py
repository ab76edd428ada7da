"""Whether a file is stale: by its meaning, where its bytes vary with a library or between runs."""

import io
import zipfile
from pathlib import Path

import numpy as np
import trimesh
from PIL import Image


def is_current(path: Path, fresh: bytes) -> bool:
    if not path.exists():
        return False
    files = io.BytesIO(path.read_bytes()), io.BytesIO(fresh)
    if path.suffix == ".zip":
        old, new = ({n: z.read(n) for n in z.namelist()} for z in map(zipfile.ZipFile, files))
        return old == new
    if path.suffix == ".stl":
        meshes = (trimesh.load_mesh(file, "stl") for file in files)
        a, b = (np.unique(mesh.vertices.round(3), axis=0) for mesh in meshes)
        return np.array_equal(a, b)
    if path.suffix == ".png":
        a, b = (np.asarray(Image.open(file).convert("L"), int) for file in files)
        return a.shape == b.shape and bool((abs(a - b) > 30).mean() < 0.002)
    return path.read_bytes() == fresh

"""What a web page holds, and how far its pictures are from the app's own."""

import base64
import gzip
import re

import numpy as np


def parcels(path):
    packed = re.findall(r'<script type="application/gzip" id="(\w+)"[^>]*>([^<]*)', path.read_text("utf-8"))
    return {name: gzip.decompress(base64.b64decode(content)).decode() for name, content in packed}


def unlike(one, other):
    """The share of the picture that differs. Pixels are averaged in blocks, to forgive their smoothing."""
    one, other = (np.asarray(each.convert("RGB").reduce(4), float) for each in (one, other))
    return (np.abs(one - other).max(2) > 48).mean()

"""Web pages that hold pictures which gradlab has drawn beforehand."""

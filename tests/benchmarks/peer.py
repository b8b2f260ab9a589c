"""matplotlib drawing the opening scene's four plots, and doing the same mathematics, as a point moves."""

import time

import numpy as np
from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from PySide6.QtWidgets import QApplication


class Peer:
    def __init__(self, data, size):
        self.x, self.y = data.x[:, 0].copy(), data.y.copy()
        self.canvas = FigureCanvasQTAgg(Figure(dpi=100))
        (self.fit, self.surface), (self.loss, self.modes) = axes = self.canvas.figure.subplots(2, 2)
        limits = [(-0.1, 1.1, -0.5, 5.5), (-1, 6.5, -0.7, 4), (0, 280, -13, 4), (0, 60, -4, 4)]
        for plot, limit, title in zip(
            axes.flat, limits, ("Data and fit", "Loss surface", "Loss", "Modes"), strict=True
        ):
            plot.axis(limit)
            plot.set(title=title, xlabel="x", ylabel="y")
        self.grid = np.meshgrid(np.linspace(-1, 6.5, 90), np.linspace(-0.7, 4, 90))
        self.image = self.surface.imshow(
            np.zeros((90, 90)),
            "Blues",
            vmin=0,
            vmax=8,
            extent=limits[1],
            origin="lower",
            interpolation="bilinear",
        )
        self.residuals = self.fit.add_collection(LineCollection([], linewidths=1))
        styles = [
            (self.fit, "o"),
            (self.fit, "-"),
            (self.fit, "--"),
            (self.surface, "-"),
            (self.loss, "-"),
            (self.loss, "-"),
            (self.modes, "o-"),
            (self.modes, "s-"),
        ]
        self.lines = [plot.plot([], [], style, linewidth=3)[0] for plot, style in styles]
        self.contours = None
        self.canvas.resize(size)
        self.canvas.show()

    def update(self):
        design = np.column_stack([np.ones_like(self.x), self.x])
        hessian, pull = 2 * design.T @ design / len(design), 2 * design.T @ self.y / len(design)
        best, (values, vectors), path = (
            np.linalg.solve(hessian, pull),
            np.linalg.eigh(hessian),
            np.zeros((280, 2)),
        )
        for k in range(279):
            path[k + 1] = path[k] - (hessian @ path[k] - pull) / values[1]
        errors, offsets = path - best, np.dstack(self.grid) - best
        depth, ends, steps = (
            np.sqrt((offsets @ hessian * offsets).sum(2) / 2),
            np.array([-0.1, 1.1]),
            np.arange(280),
        )
        series = [
            (self.x, self.y), (ends, path[7] @ [[1, 1], ends]), (ends, best @ [[1, 1], ends]), path.T,
            (steps, np.log10((errors @ hessian * errors).sum(1) / 2)), (steps, np.log10(np.hypot(*errors.T))),
            *((steps[:61], along[:61]) for along in (errors @ vectors).T),
        ]  # fmt: skip
        for line, (x, y) in zip(self.lines, series, strict=True):
            line.set_data(x, y)
        self.residuals.set_segments(
            np.array([[self.x, self.y], [self.x, design @ path[7]]]).transpose(2, 0, 1)
        )
        self.image.set_data(depth)
        if self.contours:
            self.contours.remove()
        self.contours = self.surface.contour(*self.grid, depth, np.linspace(0.2, 8, 14), linewidths=1)
        return [self.image, self.contours, self.residuals, *self.lines]

    def times(self, blitting, frames):
        for artist in self.update():
            artist.set_animated(blitting)
        self.canvas.draw()
        background, times = self.canvas.copy_from_bbox(self.canvas.figure.bbox), []
        for frame in range(frames):
            started = time.perf_counter()
            self.y[0] = 3 + np.sin(frame / 5)
            artists = self.update()
            if blitting:
                self.canvas.restore_region(background)
                for artist in artists:
                    artist.axes.draw_artist(artist)
                self.canvas.blit()
            else:
                self.canvas.draw()
            QApplication.processEvents()
            times.append(1000 * (time.perf_counter() - started))
        return np.array(times[5:])

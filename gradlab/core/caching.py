"""A `cached_property` that takes no lock.

In Python 3.11 the standard one has a single lock for all objects of a class. A card's thread that rests
in the middle of one problem's property would then hold up the window's use of every other problem.
"""

import functools
from typing import TYPE_CHECKING

__all__ = ["cached_property"]

if TYPE_CHECKING:
    from functools import cached_property
else:

    class cached_property(functools.cached_property):
        def __get__(self, instance: object, owner: type | None = None) -> object:
            if instance is None:
                return self
            # The stored value hides this descriptor from then on.
            value = instance.__dict__[self.attrname] = self.func(instance)
            return value

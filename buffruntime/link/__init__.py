"""The live link, by which a studio watches and steers a running game."""

from buffruntime.link.protocol import Address, LinkError
from buffruntime.link.server import Link, open_link

__all__ = ["Address", "Link", "LinkError", "open_link"]

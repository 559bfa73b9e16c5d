"""The few shapes that a view needs to draw itself in a notebook. Lengths are in squares."""

from collections.abc import Iterable

_PIXELS = 28


def picture(width: float, height: float, shapes: Iterable[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
        f'width="{width * _PIXELS:g}" font-family="sans-serif" font-size="0.5" '
        f'text-anchor="middle">{"".join(shapes)}</svg>'
    )


def box(x: float, y: float, width: float, height: float, colour: str) -> str:
    size = f'width="{width:g}" height="{height:g}"'
    return f'<rect x="{x:g}" y="{y:g}" {size} rx="0.35" fill="{colour}"/>'


def disc(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{colour}"/>'


def label(x: float, y: float, text: str) -> str:
    return f'<text x="{x:g}" y="{y + 0.18:g}" fill="#888">{text}</text>'

"""The chart for the docs: how many fleets each shooter has sunk after so many shots."""

import numpy as np

LEFT, TOP, WIDTH, HEIGHT = 60, 44, 620, 300
FIRST_SHOT, LAST_SHOT = 17, 100
COLOURS = ("#767676", "#b35c00", "#007a5e", "#8a4fa8", "#0b5fc0")


def _x(shots):
    return round(LEFT + WIDTH * (shots - FIRST_SHOT) / (LAST_SHOT - FIRST_SHOT), 1)


def _y(share):
    return round(TOP + HEIGHT * (1 - share), 1)


def _text(x, y, words, anchor="middle", colour="#222"):
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{words}</text>'


def draw(results):
    """SVG for a mapping from each shooter's name to its shots in every game."""
    title = "Share of uniform fleets sunk, by shots fired"
    parts = [f"<title>{title}</title>", '<rect width="700" height="380" fill="#fff"/>']
    parts.append(_text(LEFT, 26, title, "start"))
    for percent in range(0, 101, 25):
        y = _y(percent / 100)
        parts.append(f'<path d="M{LEFT} {y}h{WIDTH}" stroke="#ddd"/>')
        parts.append(_text(LEFT - 8, y + 5, f"{percent}%", "end"))
    parts += [_text(_x(shots), TOP + HEIGHT + 22, shots) for shots in range(20, 101, 10)]
    for row, ((name, shots), colour) in enumerate(zip(results.items(), COLOURS, strict=True)):
        steps = range(FIRST_SHOT, LAST_SHOT + 1)
        points = " ".join(f"{_x(n)},{_y(np.mean(np.array(shots) <= n))}" for n in steps)
        parts.append(
            f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>'
        )
        label = f"{name}: mean {np.mean(shots):.1f}"
        parts.append(
            _text(LEFT + 8, TOP + 22 + 20 * (len(results) - 1 - row), label, "start", colour)
        )
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 700 380" font-family="sans-serif" '
    return "\n".join([head + 'font-size="14" role="img">', *parts, "</svg>\n"])

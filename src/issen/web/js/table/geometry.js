// Where things are on screen.

/** @param {Element} element */
export function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, size: Math.min(width, height) };
}

/**
 * A distance on screen as a CSS `translate` for this element, which a map may have zoomed.
 * @param {Element} element
 * @param {number} x
 * @param {number} y
 */
export function shift(element, x, y) {
  const parent = element.parentElement;
  let zoom = 1;
  if (parent instanceof SVGGraphicsElement) zoom = parent.getScreenCTM()?.a ?? 1;
  else if (parent?.offsetWidth) zoom = parent.getBoundingClientRect().width / parent.offsetWidth;
  return `${x / zoom}px ${y / zoom}px`;
}

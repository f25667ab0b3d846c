/** A `ref` that calls back when its element comes into sight. */
export const whenVisible = (onVisible: () => void) => (element: HTMLElement | null) => {
  const observer = new IntersectionObserver((entries) => {
    if (entries.some((entry) => entry.isIntersecting)) onVisible();
  });
  if (element) observer.observe(element);
  return () => observer.disconnect();
};

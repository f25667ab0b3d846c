import type { Language } from '@balcao/contracts';

const LABELS = {
  pt: { open: 'Abrir o chat', close: 'Fechar o chat', unread: 'mensagens novas' },
  en: { open: 'Open the chat', close: 'Close the chat', unread: 'new messages' },
  es: { open: 'Abrir el chat', close: 'Cerrar el chat', unread: 'mensajes nuevos' },
};

const ICONS = { open: 'M7.9 20A9 9 0 1 0 4 16.1L2 22Z', close: 'm6 9 6 6 6-6' };
const SVG = 'http://www.w3.org/2000/svg';

/** Styles are set on each element, which a site's content security policy allows and its stylesheets cannot undo. */
export const style = (element: HTMLElement | SVGElement, rules: string): void =>
  void (element.style.cssText = rules);

export const LAYER = 'position:fixed;z-index:2147483000;border:0;box-shadow:0 4px 24px #0003';

export function createLauncher(color: string, language: Language, onClick: () => void) {
  const button = document.createElement('button');
  const icon = document.createElementNS(SVG, 'svg');
  const path = icon.appendChild(document.createElementNS(SVG, 'path'));
  const badge = document.createElement('span');
  style(
    button,
    `${LAYER};right:20px;bottom:20px;width:56px;height:56px;padding:15px;border-radius:50%;cursor:pointer;outline-offset:2px;background:${color}`,
  );
  style(
    icon,
    'display:block;fill:none;stroke:#fff;stroke-width:2;stroke-linecap:round;stroke-linejoin:round',
  );
  style(
    badge,
    'position:absolute;top:-2px;right:-2px;min-width:20px;border-radius:10px;font:600 12px/20px sans-serif;color:#fff;background:#be2a2a',
  );
  icon.setAttribute('viewBox', '0 0 24 24');
  button.append(icon, badge);
  button.addEventListener('click', onClick);

  function show(isOpen: boolean, unread: number): void {
    const labels = LABELS[language];
    const action = isOpen ? 'close' : 'open';
    path.setAttribute('d', ICONS[action]);
    badge.textContent = String(unread);
    badge.hidden = isOpen || unread === 0;
    button.ariaExpanded = String(isOpen);
    button.ariaLabel = badge.hidden ? labels[action] : `${labels[action]}, ${labels.unread}: ${unread}`;
  }
  return { button, show };
}

const SVG = 'http://www.w3.org/2000/svg';

const paths = {
  chat: 'M4 5h16v11H9l-5 4z',
  channels: 'M3 4h13v8H7l-4 3zM19 9h2v11l-4-3h-7v-2',
  devices: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2z',
  mail: 'M3 6h18v12H3zM3 7l9 6 9-6',
  pix: 'M12 3l9 9-9 9-9-9zM7 8l5 4 5-4M7 16l5-4 5 4',
  plus: 'M12 5v14M5 12h14',
  send: 'M12 19V5M6 11l6-6 6 6',
  sent: 'M6 13l4 4 8-10',
  delivered: 'M2 13l4 4 8-10M12 16l1 1 8-10',
};

export function icon(name: keyof typeof paths) {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.ariaHidden = 'true';
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', paths[name]);
  return svg;
}

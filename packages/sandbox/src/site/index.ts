import { Router } from 'express';

const PAGES: Record<string, [title: string, body: string]> = {
  '': ['Duas Rodas Motos', '<p>Motos novas e seminovas, oficina e peças, desde 2009.</p>'],
  lojas: [
    'Nossas lojas',
    '<p>A loja do Centro fica na Rua das Oficinas, 120, e tem estacionamento para clientes.</p><p>Abrimos de segunda a sexta, das 8h às 18h, e aos sábados até o meio-dia.</p>',
  ],
  'test-ride': [
    'Test ride',
    '<p>Agende um test ride de 20 minutos pelo WhatsApp. Traga a CNH de categoria A e sapatos fechados. Nós emprestamos o capacete.</p>',
  ],
};

/** The demo company's own site, for its knowledge base to read. */
export const siteRoutes = (): Router =>
  Router().get('/site{/:page}', ({ params: { page = '' } }, response) => {
    if (!Object.hasOwn(PAGES, page)) return void response.sendStatus(404);
    const [title, body] = PAGES[page] ?? [];
    const links = Object.entries(PAGES).map(([path, [name]]) => `<a href="/site/${path}">${name}</a>`);
    response.send(`<!doctype html><html lang="pt"><title>${title}</title><nav>${links.join(' · ')}</nav>
<main><h1>${title}</h1>${body}</main><footer>Duas Rodas Motos · (11) 93000-1234</footer></html>`);
  });

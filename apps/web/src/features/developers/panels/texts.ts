import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Painéis', en: 'Panels', es: 'Paneles' },
  description: {
    pt: 'Uma página do seu sistema ao lado da conversa, como os pedidos do cliente.',
    en: 'A page of your own system beside the chat, such as the customer’s orders.',
    es: 'Una página de tu sistema junto a la conversación, como los pedidos del cliente.',
  },
  add: { pt: 'Adicionar painel', en: 'Add panel', es: 'Añadir panel' },
  edit: { pt: 'Editar painel', en: 'Edit panel', es: 'Editar panel' },
  empty: {
    pt: 'Adicione o endereço de uma página do seu ERP ou da sua loja.',
    en: 'Add the address of a page of your ERP or your shop.',
    es: 'Añade la dirección de una página de tu ERP o de tu tienda.',
  },
  saved: { pt: 'Painel salvo.', en: 'Panel saved.', es: 'Panel guardado.' },
  deleted: { pt: 'Painel excluído.', en: 'Panel deleted.', es: 'Panel eliminado.' },
  deleteWarning: {
    pt: 'Ele deixa de aparecer nas conversas. Nada muda no seu sistema.',
    en: 'It no longer shows beside the chat. Nothing changes in your system.',
    es: 'Deja de aparecer en las conversaciones. Nada cambia en tu sistema.',
  },
  name: { pt: 'Nome', en: 'Name', es: 'Nombre' },
  url: { pt: 'Endereço', en: 'Address', es: 'Dirección' },
  urlHint: {
    pt: 'A página recebe o nome, o número e o e-mail de cada cliente aberto. Ela precisa aceitar ser exibida em um iframe.',
    en: 'The page is told the name, number and e-mail of each customer who is opened. It must allow being shown in an iframe.',
    es: 'La página recibe el nombre, el número y el correo de cada cliente que se abre. Debe permitir mostrarse en un iframe.',
  },
  height: { pt: 'Altura, em pixels', en: 'Height, in pixels', es: 'Altura, en píxeles' },
  secret: { pt: 'Segredo', en: 'Secret', es: 'Secreto' },
  secretOf: { pt: 'Segredo de {name}', en: 'Secret of {name}', es: 'Secreto de {name}' },
  secretHint: {
    pt: 'Sua página recebe um JWT no parâmetro balcao_context. Confira-o com este segredo (HS256) antes de mostrar qualquer dado.',
    en: 'Your page gets a JWT in the parameter balcao_context. Check it with this secret (HS256) before you show any data.',
    es: 'Tu página recibe un JWT en el parámetro balcao_context. Compruébalo con este secreto (HS256) antes de mostrar cualquier dato.',
  },
  rotate: { pt: 'Trocar o segredo', en: 'Replace the secret', es: 'Cambiar el secreto' },
  rotateWarning: {
    pt: 'O painel para de funcionar até que o seu sistema tenha o novo.',
    en: 'The panel stops working until your system has the new one.',
    es: 'El panel deja de funcionar hasta que tu sistema tenga el nuevo.',
  },
  reload: { pt: 'Recarregar {name}', en: 'Reload {name}', es: 'Recargar {name}' },
  openApart: {
    pt: 'Abrir {name} em outra aba',
    en: 'Open {name} in another tab',
    es: 'Abrir {name} en otra pestaña',
  },
  needsHttps: {
    pt: 'O navegador só exibe aqui uma página com https://. Peça a um administrador que mude o endereço.',
    en: 'The browser shows only an https:// page here. Ask an admin to change the address.',
    es: 'El navegador solo muestra aquí una página con https://. Pide a un administrador que cambie la dirección.',
  },
} satisfies Texts;

import { pickLanguage } from '@balcao/contracts';
import './page.css';

const TEXTS = {
  pt: [
    'Página de teste do chat',
    'É assim que o chat aparece no seu site. Toque no botão no canto e escreva como um cliente: a conversa chega na sua caixa de entrada.',
  ],
  en: [
    "The chat's test page",
    'This is how the chat shows on your site. Press the button in the corner and write as a customer would: the conversation arrives in your inbox.',
  ],
  es: [
    'Página de prueba del chat',
    'Así aparece el chat en tu sitio. Toca el botón de la esquina y escribe como un cliente: la conversación llega a tu bandeja de entrada.',
  ],
};

const language = pickLanguage([new URLSearchParams(location.search).get('language') ?? navigator.language]);
const [title = '', text = ''] = TEXTS[language];
const element = (tag: string, textContent = '') =>
  Object.assign(document.createElement(tag), { textContent });

const main = element('main');
const script = Object.assign(document.createElement('script'), { src: '/widget.js' });
script.dataset.key = location.pathname.split('/').at(-1);
main.append(element('h1', title), element('p', text));
document.documentElement.lang = language;
document.title = title;
document.body.append(main, script);

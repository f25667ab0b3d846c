import type { LinkedNumber } from '../src/whatsapp/views.ts';
import { attempt, post } from './api.ts';
import { button, h, keyedList } from './dom.ts';
import { createOfficialNumbers } from './officialNumbers.ts';
import { createScanner } from './scanner.ts';
import { t } from './texts.ts';

function linkedNumber({ number, online }: LinkedNumber) {
  return h(
    'li',
    { className: 'row', ariaLabel: number },
    h('strong', { className: 'grow' }, `+${number}`),
    h('span', { className: 'quiet' }, t(online ? 'online' : 'offline')),
    button(t('drop'), () => attempt(() => post('/disconnect', { number }))),
    button(t('unlink'), () => attempt(() => post('/logout', { number })), 'danger'),
  );
}

export function createDevicesScreen(onPaired: (number: string) => Promise<void>) {
  const list = h('ul');
  const showList = keyedList(list, linkedNumber);
  const linked = h('div', { className: 'card' }, h('h2', {}, t('linkedNumbers')), list);
  const official = createOfficialNumbers();
  return {
    element: h('section', { className: 'devices' }, createScanner(onPaired), linked, ...official.elements),
    async show(numbers: LinkedNumber[]) {
      const devices = numbers.filter((each) => !each.official);
      linked.hidden = devices.length === 0;
      showList(devices);
      await official.show();
    },
  };
}

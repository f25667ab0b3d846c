import { expect, it } from 'vitest';
import { isListed, isPublicAddress } from './addresses.ts';

it('takes only addresses of the open internet as public, however they are written', () => {
  const open = ['8.8.8.8', '172.32.0.1', '100.128.0.1', '2606:4700::1111', '::ffff:8.8.8.8'];
  const closed =
    `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 127.9.9.9 169.254.1.1 172.16.0.1 192.168.0.1 198.18.0.1
    224.0.0.1 255.255.255.255 :: ::1 fc00::1 fe80::1 fec0::1 ff02::1 ::ffff:10.0.0.1 ::ffff:7f00:1 ::7f00:1
    64:ff9b::a00:1 2002:a00:1:: 0x7f.1 2130706433 example.test`.split(/\s+/);
  expect([...open, ...closed].filter(isPublicAddress)).toEqual(open);
});

it('allows a listed host by its whole name, on any port or the given one', () => {
  const list = 'N8N, 10.0.0.5:5678,[fd00::1]';
  expect(isListed(list, 'n8n', '80')).toBe(true);
  expect(isListed(list, '10.0.0.5', '5678')).toBe(true);
  expect(isListed(list, 'fd00::1', '443')).toBe(true);
  expect(isListed(list, '10.0.0.5', '5432')).toBe(false);
  expect(isListed(list, 'n8n.example.test', '80')).toBe(false);
  expect(isListed('', 'n8n', '80')).toBe(false);
});

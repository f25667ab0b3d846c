import ipaddr from 'ipaddr.js';

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');

/** Whether an IP address is on the open internet. An IPv4 address written as IPv6 counts as itself. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  return address.range() === 'unicast' && (address instanceof ipaddr.IPv4 || address.match(GLOBAL_IPV6));
}

/** Whether a list such as `n8n, 10.0.0.5:5678` names the host, for every port or for this one. */
export function isListed(list: string, hostname: string, port: string): boolean {
  const host = hostname.includes(':') ? `[${hostname}]` : hostname;
  return list
    .toLowerCase()
    .split(/[\s,]+/)
    .some((entry) => entry === host || entry === `${host}:${port}`);
}

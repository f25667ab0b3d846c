const curl = (path: string, ...options: string[]) =>
  [`curl ${location.origin}/api${path}`, '-H "Authorization: Bearer $TOKEN"', ...options].join(' \\\n  ');

export const examples = {
  text: curl(
    '/messages/send',
    "-H 'Idempotency-Key: pedido-481'",
    "-H 'Content-Type: application/json'",
    `-d '{"number": "5511977770102", "body": "Pedido 481 pronto"}'`,
  ),
  media: curl(
    '/messages/send',
    '-F number=5511977770102',
    "-F body='Segue o boleto'",
    '-F medias=@boleto.pdf',
  ),
  template: curl(
    '/messages/send',
    "-H 'Content-Type: application/json'",
    `-d '{"number": "5511977770102", "template": {"name": "retomar_atendimento", "values": {"1": "Ana"}}}'`,
  ),
  status: curl('/messages/status/1042'),
};

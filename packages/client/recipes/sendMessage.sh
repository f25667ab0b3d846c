curl "$BALCAO_URL/api/messages" \
  -H "Authorization: Bearer $BALCAO_KEY" \
  -H 'Idempotency-Key: pedido-481-saiu' \
  -H 'Content-Type: application/json' \
  -d '{"number": "+55 11 97777-0102", "name": "Ana Lima", "body": "Seu pedido 481 saiu para entrega."}'

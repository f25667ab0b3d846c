curl "$BALCAO_URL/api/deals/upsert" \
  -H "Authorization: Bearer $BALCAO_KEY" \
  -H 'Content-Type: application/json' \
  -d '{"externalId": "pedido-481", "contact": {"number": "+55 11 97777-0102"}, "title": "Pedido 481", "value": "349.90", "status": "won"}'

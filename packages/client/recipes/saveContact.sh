curl "$BALCAO_URL/api/contacts/upsert" \
  -H "Authorization: Bearer $BALCAO_KEY" \
  -H 'Content-Type: application/json' \
  -d '{"externalId": "cliente-1042", "name": "Ana Lima", "number": "+55 11 97777-0102", "email": "ana@example.com"}'

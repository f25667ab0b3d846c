curl "$BALCAO_URL/api/contacts?updatedSince=2025-01-01T00:00:00Z" \
  -H "Authorization: Bearer $BALCAO_KEY"

curl "$BALCAO_URL/api/tickets?status=pending&sort=longestWait" \
  -H "Authorization: Bearer $BALCAO_KEY"

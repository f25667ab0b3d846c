curl "$BALCAO_URL/api/webhooks" \
  -H "Authorization: Bearer $BALCAO_KEY" \
  -H 'Content-Type: application/json' \
  -d "{\"url\": \"$WEBHOOK_URL\", \"topics\": [\"message.received\"]}"

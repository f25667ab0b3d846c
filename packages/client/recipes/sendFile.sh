curl "$BALCAO_URL/api/messages" \
  -H "Authorization: Bearer $BALCAO_KEY" \
  -F 'number=+55 11 97777-0102' \
  -F 'body=Segue o boleto.' \
  -F medias=@boleto.pdf

"""The fault drill: campaigns are played through the API while their servers are broken."""

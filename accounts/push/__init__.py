"""Web Push: the browsers that people have subscribed, the server's key, and sending to them."""

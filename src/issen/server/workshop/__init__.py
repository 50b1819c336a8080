"""The workshop: variants that people edit, share and send to the lab from a browser."""

"""Switch or Stay: three probability activities and a lesson built from them."""

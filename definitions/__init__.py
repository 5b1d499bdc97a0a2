"""The bundled example projects."""

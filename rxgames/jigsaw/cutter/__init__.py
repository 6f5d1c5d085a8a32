"""Cutting a picture into `tiles`, or into `pieces` with `outlines`.

`cutting` has the pool run the `jobs`, and stores their images.
"""

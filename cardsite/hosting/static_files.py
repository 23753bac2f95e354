"""Static files, under names that change with their content."""

from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticFiles(CompressedManifestStaticFilesStorage):
    # Only our own modules have their imports renamed: htmx's extensions import what is not there.
    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        ("js/*.js", ((r'(?P<matched>"(?P<url>\./[\w-]+\.js)")', '"%(url)s"'),)),
    )

    def stored_name(self, name: str) -> str:
        """Until the files have been collected, they are served from the source by plain name."""
        return super().stored_name(name) if self.hashed_files else name

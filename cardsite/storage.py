"""Static files, under names that change with their content."""

from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticFiles(CompressedManifestStaticFilesStorage):
    support_js_module_import_aggregation = True

    def stored_name(self, name: str) -> str:
        """Until the files have been collected, they are served from the source by plain name."""
        return super().stored_name(name) if self.hashed_files else name

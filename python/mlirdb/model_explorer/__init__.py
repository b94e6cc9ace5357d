"""An adapter for Google's Model Explorer: `model-explorer --extensions=mlirdb.model_explorer`."""

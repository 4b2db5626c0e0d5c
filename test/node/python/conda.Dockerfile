# A conda prefix, first on PATH. BASE is system.Dockerfile's image.
ARG BASE
FROM ${BASE}
# It keeps the path that it was made at, since not every conda client can move one.
ARG PREFIX
COPY . $PREFIX
ENV PATH=$PREFIX/bin:$PATH
RUN furnish

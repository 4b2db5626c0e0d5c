# The image holds trainhook and the libraries that it links, which come from BASE: any Debian 12.
ARG BASE=debian:12-slim

FROM ${BASE} AS build
WORKDIR /source
COPY scripts scripts
RUN apt-get update && apt-get install -y --no-install-recommends make && scripts/install-packages build
COPY LICENSE Makefile ./
COPY include include
COPY src src
RUN make -j"$(nproc)" build/trainhook && scripts/image-root build/trainhook /image

FROM scratch
COPY --from=build /image /
USER 65532:65532
EXPOSE 8443 8080
ENTRYPOINT ["/trainhook"]
CMD ["--help"]

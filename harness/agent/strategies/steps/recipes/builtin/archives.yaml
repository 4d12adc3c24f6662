version: 1
recipes:
  - ask:
      - compress the folder album into album.tar.gz
      - create a gzipped tarball album.tar.gz of album
    also: ["can I get one .tar.gz holding the vendor dir?", "squeeze the whole album directory into one file album.tar.gz", "I have to mail the whole mockups folder, so squash it into mockups.tar.gz", "Creates a gzip-compressed tar archive of a directory.", "Create a compressed archive named site.tar.gz that contains the directory site.", "tar czf", "the whole directory as one gzipped tar", "make a .tgz backup of the folder docs", "tar and gzip src"]
    run: tar -czf album.tar.gz album
    python: |-
      import tarfile
      tar = tarfile.open("album.tar.gz", "w:gz")
      tar.add("album")
      tar.close()
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; printf 'x\n' > album/b.tmp
    check: tar -tzf album.tar.gz | grep album/a.txt
  - ask:
      - archive album to slim.tgz, excluding .tmp files
      - make a tarball slim.tgz of album without *.tmp
    also: ["archive crate as lean.tar.gz without its deep folder", "back up album as slim.tgz but leave out the .tmp files", "can you tar media except for the .raw ones?", "I don't want .swp junk in it, compress draft to draft.tar.gz omitting those", "the .iso files are huge, so pack lab into lab.tgz without them", "bundle api as api.tar.gz and leave out the venv dir", "slim.tgz should have all of album, skipping .tmp", "/srv/app tarball minus node_modules", "could you back up site to s.tar.gz, ignoring the uploads folder?", "the private subdir mustn't ship, tar docs as d.tgz sans that", "pack home in h.tgz omitting the cache directory", "repo to src.tgz, no .git", "Creates a tar archive, excluding a pattern.", "Archive the directory app as app.tar.gz, but do not include any .log file.", "tar --exclude", "tarball of everything other than the tests folder"]
    run: tar -czf slim.tgz --exclude='*.tmp' album
    python: |-
      import pathlib, tarfile
      tar = tarfile.open("slim.tgz", "w:gz")
      tar.add("album", filter=lambda m: None if pathlib.Path(m.name).match("*.tmp") else m)
      tar.close()
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; printf 'x\n' > album/b.tmp
    check: |-
      [ "$(tar -tf slim.tgz)" = $'album/\nalbum/a.txt' ]
  - ask:
      - archive the contents of crate as flat.tar.gz, without the top folder
      - tar what is inside crate into flat.tar.gz, with no crate/ prefix
    also: ["I don't want a wrapper folder in r.tar.gz, pack release that way", "can conf be archived without its own name in the paths?", "could you tar out so that it unpacks straight into the current dir?", "the host wants index.html at top level, tar just what public holds", "bundle www in w.tgz without the parent directory", "make flat.tar.gz with the files of crate at its root", "tarball of /opt/app, no leading dir", "pack the inside of build as b.tar.gz, paths relative to it", "/srv/dist contents only, site.tgz", "Archives the contents of a directory without the directory itself.", "Create out.tar.gz so that the files of the directory out are at the top level of the archive.", "tar -C dir .", "no enclosing folder in the tarball"]
    run: tar -czf flat.tar.gz -C crate .
    python: |-
      import tarfile
      tar = tarfile.open("flat.tar.gz", "w:gz")
      tar.add("crate", arcname=".")
      tar.close()
    setup: mkdir -p crate/deep; echo one > crate/a.txt; echo two > crate/deep/b.txt; echo pic > crate/c.png
    check: tar -tf flat.tar.gz ./a.txt
  - ask:
      - archive every .txt under crate, at any depth, in words.tar.gz
      - find the .txt files in crate and its subfolders and tar them as words.tar.gz
    also: ["can all .csv below runs, however deep, go in one tarball?", "recursively pack the .txt files of crate into words.tar.gz", "I need each .md anywhere in repo in a single docs.tar.gz", ".log files are scattered over jobs, bundle them as logs.tgz", "could you search src for .h files and tar them?", "whole /srv/app tree, .py only, tarball", "gather all .sql throughout db into sql.tar.gz", "tar the .jpg from every subdirectory of cam", "nested *.conf of /etc in conf.tgz", "Archives the files that match a pattern, recursively.", "Find all .conf files in the directory etc and store them in the archive conf.tar.gz.", "find piped to tar", "tarball with only the .png files"]
    run: find crate -type f -name '*.txt' | tar -czf words.tar.gz -T -
    python: |-
      import pathlib, tarfile
      tar = tarfile.open("words.tar.gz", "w:gz")
      for f in sorted(pathlib.Path("crate").rglob("*.txt")):
          tar.add(f)
      tar.close()
    setup: put 'crate/a b.txt' crate/deep/b.txt crate/c.png
    check: |-
      [ "$(tar -tf words.tar.gz | wc -l)" = 2 ]
  - ask:
      - archive data/mill as mill.tar.gz, without the leading data/
      - tar up the folder mill, which is in data, to mill.tar.gz
    also: ["make a compressed backup /data/mill.tar.gz of /data/mill", "we're moving servers, bundle /srv/shop in /tmp/shop.tgz", "tar and gzip /home/li/docs into /srv/bak/docs.tgz", "could you compress /var/mail to /mnt/cold/mail.tar.gz?", "the upgrade is risky, take a compressed backup of /var/lib/wiki at /root/wiki.tar.gz", "can I get /opt/maps as the tar archive /opt/maps.tgz?", "tarball /mnt/bak/www.tgz of /var/www", "pack the folder /opt/bot up as /tmp/bot.tar.gz", "archive /data/mill as /data/mill.tar.gz", "/etc/web to /root/web.tar.gz", "tar up /data/mill to /data/mill.tar.gz", "Archives a directory under its own name, without its parent path.", "Create the archive /tmp/logs.tar.gz from the directory /var/app/logs.", "tar says removing leading slash, pack /srv/wiki with relative names", "tar -C parent folder"]
    run: tar -czf mill.tar.gz -C data mill
    python: |-
      import tarfile
      tar = tarfile.open("mill.tar.gz", "w:gz")
      tar.add("data/mill", arcname="mill")
      tar.close()
    setup: put 'data/mill/a b.log'
    check: tar -tf mill.tar.gz 'mill/a b.log'
  - ask:
      - zip the folder album into album.zip
      - create a zip archive album.zip of album
    also: ["could you compress the slides directory to slides.zip?", "the upload form wants a single .zip, make one out of entry", "my client is on Windows, so pack the mockups directory as a zip", "I need album zipped up as album.zip", "bundle assets with its subfolders into assets.zip", "turn album into a zip file album.zip", "Creates a zip archive of a directory, recursively.", "Compress the directory reports and all of its contents into reports.zip.", "zip -r", "make a zipfile from the whole src tree"]
    run: zip -r album.zip album
    python: |-
      import shutil
      shutil.make_archive("album", "zip", base_dir="album")
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; printf 'x\n' > album/b.tmp
    check: unzip -l album.zip album/a.txt
  - ask:
      - zip crate into lean.zip without the .png files
      - make lean.zip from crate, excluding .png
    also: ["can I get lab.zip with all of lab except .tmp?", "no .env may be in it, create api.zip from api", "the .mov are too big to mail, zip trip without them", "zip up crate as lean.zip but skip every .png", "zip site to site.zip and leave out .map files", "could you zip theme, ignoring the .psd files?", "pack essay as e.zip omitting .bak", "/srv/app zip minus *.log", "src.zip of src, no .pyc", "Creates a zip archive, excluding a pattern.", "Compress the directory app into app.zip, but do not include any .log file.", "zip -x", "zipfile of everything other than the .o files"]
    run: zip -r lean.zip crate -x '*.png'
    python: |-
      import pathlib, zipfile
      archive = zipfile.ZipFile("lean.zip", "w", zipfile.ZIP_DEFLATED)
      for f in [pathlib.Path("crate"), *pathlib.Path("crate").rglob("*")]:
          if not f.match("*.png"):
              archive.write(f)
      archive.close()
    setup: mkdir -p crate/deep; echo one > crate/a.txt; echo two > crate/deep/b.txt; echo pic > crate/c.png
    check: |-
      [[ $(unzip -Z1 lean.zip) == *b.txt* && $(unzip -Z1 lean.zip) != *png* ]]
  - ask:
      - extract kit.tar.gz into spill
      - unpack kit.tar.gz to the folder spill
    also: ["restore the archive kit.tar.gz in /opt/kitdir", "expand the tarball lib.tar inside vendor", "I don't want a mess here, so put the contents of src.tgz in a new folder work", "/srv/bak/www.tgz unpacked in /srv/restore", "can the files from dump.tgz be extracted over in /mnt/scratch?", "Extracts a tar archive into a given directory.", "Extract the contents of the archive data.tar.gz into the directory out, creating it if necessary.", "tar xf with -C", "untar pkg.tar.xz to the destination /opt/pkg"]
    run: |-
      mkdir -p spill
      tar -xf kit.tar.gz -C spill --backup=numbered
    python: |-
      import os, pathlib, tarfile, time
      tar = tarfile.open("kit.tar.gz")
      for m in tar.getmembers():
          m.name = os.path.relpath(f"/{m.name}", "/")
          new = pathlib.Path("spill", m.name)
          if new.is_file():
              new.rename(f"{new}.{time.time_ns()}~")
      tar.extractall("spill")
    setup: |-
      mkdir -p kit; printf 'hi\n' > kit/a.txt; printf 'yo\n' > kit/b.txt; tar -czf kit.tar.gz kit; zip -qr kit.zip kit; rm -r kit
      put spill/kit/b.txt
    check: |-
      [ "$(cat spill/kit/a.txt)" = hi ] && survive spill/kit/b.txt
  - ask:
      - extract pack.tar.gz into spill without its top folder
      - unpack pack.tar.gz to spill, stripping the leading directory
    also: ["src.tar.gz nests all in a versioned dir, I want the contents right in src", "untar pack.tar.gz so that its files land directly in spill", "can the root folder of theme.tgz be left off when extracting to skin?", "expand node.tar.xz under tools, dropping the first path component", "/tmp/jdk.tgz to /opt/jdk, strip 1 level", "could you untar go.tar.gz into sdk skipping the parent directory?", "app-1.2.tar.gz in /srv/app, no wrapper dir", "I don't want lib/lib-3, extract lib.tgz to lib without that level", "unpack site.tgz in www minus the outer folder", "Extracts a tar archive, removing the first path component.", "Extract app.tar.gz into the directory app so that the archive's top-level directory is not created.", "tar --strip-components", "unwrap the tarball's enclosing folder while untarring"]
    run: |-
      mkdir -p spill
      tar -xf pack.tar.gz -C spill --strip-components=1 --backup=numbered
    python: |-
      import os, pathlib, tarfile, time
      tar = tarfile.open("pack.tar.gz")
      for m in tar.getmembers():
          m.name = os.path.relpath(f"/{m.name}", "/").partition("/")[2]
          new = pathlib.Path("spill", m.name)
          if new.is_file():
              new.rename(f"{new}.{time.time_ns()}~")
          if m.name:
              tar.extract(m, "spill")
    setup: |-
      mkdir -p crate/deep; echo one > crate/a.txt; echo two > crate/deep/b.txt; echo pic > crate/c.png; tar -czf pack.tar.gz crate
      put spill/c.png
    check: test -e spill/a.txt && survive spill/c.png
  - ask:
      - extract only a.txt from kit.tar.gz into spill
      - pull just a.txt out of kit.tar.gz, to the folder spill
    also: ["extract only a.txt from kit.tar.gz", "can I get index.html alone back from www.tgz?", "could you untar nothing but app.ini from conf.tar.gz?", "unpack one member, users.sql, from dump.tar", "I deleted thesis.tex by mistake, recover that one file from home.tgz", "restore main.c alone from src.tgz in the directory work", "single file logo.png from /tmp/site.tgz", "sdk.tar.xz is huge and I only need LICENSE, grab it", "Extracts a single member from a tar archive.", "Extract only the file config.yml from the archive app.tar.gz, and no other file.", "one specific file out of a tarball", "retrieve notes.txt from backup.tar"]
    run: |-
      mkdir -p spill
      tar -xf kit.tar.gz -C spill --no-anchored a.txt
    python: |-
      import os, tarfile
      tar = tarfile.open("kit.tar.gz")
      for m in tar.getmembers():
          m.name = os.path.relpath(f"/{m.name}", "/")
          if os.path.basename(m.name) == "a.txt":
              tar.extract(m, "spill")
    setup: mkdir kit; touch kit/a.txt kit/b.txt; tar -czf kit.tar.gz kit; rm -r kit
    check: |-
      [ "$(find spill -type f)" = spill/kit/a.txt ]
  - ask:
      - list the contents of kit.tar.gz
      - what is inside kit.tar.gz?
    also: ["before extracting drop.tar.gz I want to see its entries", "could you tell me which files lib.tgz holds?", "show what's packed in site.tar without unpacking", "peek inside the tarball fonts.tar.xz", "I forgot what I put in old.tgz, show me the names", "what did I pack in kit.tar.gz", "Lists the members of a tar archive.", "Display the names of the files in the archive data.tar.gz without extracting it.", "tar tf", "table of contents of pkg.tar.bz2"]
    run: tar -tf kit.tar.gz
    python: |-
      import tarfile
      for m in tarfile.open("kit.tar.gz"):
          print(m.name + "/" if m.isdir() else m.name)
    setup: mkdir -p kit; printf 'hi\n' > kit/a.txt; printf 'yo\n' > kit/b.txt; tar -czf kit.tar.gz kit; zip -qr kit.zip kit; rm -r kit
    check: |-
      [[ $OUT == *kit/b.txt* ]]
  - ask:
      - what does a.txt inside kit.tar.gz say?
      - print a.txt from kit.tar.gz without extracting
    also: ["read the file a.txt in the archive kit.tar.gz", "dump the content of app.ini packed in conf.tar.gz to the screen", "no room to unpack home.tgz, just show me what todo.txt in there says", "I need the old value, view db.env inside last.tar.gz", "text of motd within /srv/bak/etc.tgz", "display readme.md straight from the tarball src.tar", "cat VERSION in /tmp/sdk.tar.gz", "what is written in the NOTICE file in lib.tar.xz?", "could you read out key.txt from the archive drop.tgz?", "Writes a member of a tar archive to standard output.", "Display the contents of the file notes.txt stored in data.tar.gz without extracting it to disk.", "tar -xO", "output one file's text from a tarball"]
    seen: |-
      $ tar tf kit.tar.gz
      kit/
      kit/b.txt
      kit/a.txt
    run: tar -xOf kit.tar.gz kit/a.txt
    python: |-
      import tarfile
      print(tarfile.open("kit.tar.gz").extractfile("kit/a.txt").read().decode(), end="")
    setup: mkdir -p kit; printf 'hi\n' > kit/a.txt; printf 'yo\n' > kit/b.txt; tar -czf kit.tar.gz kit; zip -qr kit.zip kit; rm -r kit
    check: |-
      [ "$OUT" = hi ]
  - ask:
      - unzip kit.zip into unpacked
      - extract kit.zip to the folder unpacked
    also: ["I got forms.zip by mail and need its files in paperwork", "could you open up slides.zip into the talk dir?", "assets.zip is no use packed, expand it to static", "unpack the zip theme.zip under skins", "get the stuff out of kit.zip and put it in unpacked", "can you decompress export.zip?", "/tmp/fonts.zip to /opt/fonts, unzipped", "extract photos.zip in the folder trip", "open up kit.zip into a folder unpacked", "unzip /srv/in/batch.zip", "unpack the zip kit.zip in unpacked", "Extracts a zip archive into a directory.", "Extract all files from the archive data.zip into the directory out.", "unzip -d", "uncompress the zipfile here"]
    run: unzip -n kit.zip -d unpacked
    python: |-
      import os, zipfile
      archive = zipfile.ZipFile("kit.zip")
      for name in archive.namelist():
          if not os.path.exists(f"unpacked/{name}"):
              archive.extract(name, "unpacked")
    setup: |-
      mkdir -p kit; printf 'hi\n' > kit/a.txt; printf 'yo\n' > kit/b.txt; tar -czf kit.tar.gz kit; zip -qr kit.zip kit; rm -r kit
      put unpacked/kit/b.txt
    check: |-
      [ "$(cat unpacked/kit/a.txt)" = hi ] && survive unpacked/kit/b.txt
  - ask:
      - list the files in kit.zip
      - what is inside kit.zip?
    also: ["show the contents of kit.zip without unzipping", "forgot what I zipped into misc.zip, tell me", "could you say which files slides.zip holds?", "I don't trust forms.zip, show me the names in it first", "/srv/in/batch.zip listing", "peek inside photos.zip", "what's inside export.zip?", "show the entries of theme.zip without unzipping", "contents of /tmp/fonts.zip", "Lists the members of a zip archive.", "Display the names of the files in the archive data.zip without extracting it.", "unzip -l", "table of contents of the zipfile"]
    run: unzip -Z1 kit.zip
    python: |-
      import zipfile
      for name in zipfile.ZipFile("kit.zip").namelist():
          print(name)
    setup: mkdir -p kit; printf 'hi\n' > kit/a.txt; printf 'yo\n' > kit/b.txt; tar -czf kit.tar.gz kit; zip -qr kit.zip kit; rm -r kit
    check: |-
      [[ $OUT == *kit/b.txt* ]]
  - ask:
      - extract just b.txt from pack.zip into spill
      - get the one file b.txt out of pack.zip, into spill
    also: ["data.zip is huge and I need only users.csv from it", "could you unzip nothing but LICENSE from sdk.zip?", "single file app.ini out of conf.zip to /etc/app", "can I have just cover.jpg out of album.zip in art?", "I deleted intro.md, recover that one from book.zip", "pull main.c from src.zip into work", "fish cv.pdf out of the zip docs.zip", "logo.png alone from /tmp/site.zip", "unzip only b.txt from pack.zip to spill, wherever it is inside", "Extracts a single member from a zip archive.", "Extract only the file config.yml from the archive app.zip, and no other file.", "one specific file out of a zipfile", "retrieve notes.txt from backup.zip"]
    run: unzip -nj pack.zip '*b.txt' -d spill
    python: |-
      import os, pathlib, zipfile
      os.makedirs("spill", exist_ok=True)
      archive = zipfile.ZipFile("pack.zip")
      for name in archive.namelist():
          new = pathlib.Path("spill", os.path.basename(name))
          if new.name == "b.txt" and not new.exists():
              new.write_bytes(archive.read(name))
    setup: mkdir -p crate/deep; echo one > crate/a.txt; echo two > crate/deep/b.txt; echo pic > crate/c.png; zip -qr pack.zip crate
    check: |-
      [ "$(ls spill)" = b.txt ]
  - ask:
      - unzip every .zip in crate into a folder of its own
      - extract each .zip in crate to a directory named after it
    also: ["parts is full of zip archives and I need them all unpacked", "could you unzip the whole batch in uploads?", "can each .zip in themes be extracted beside itself?", "students sent many .zip to drop, extract each by its name", "open up all the zips of fonts", "unpack all the .zip files in crate, each separately", "expand every zip in hw to a matching folder", "all /srv/in/*.zip unzipped", "bulk unzip /home/li/dl", "Extracts each zip archive of a directory into its own subdirectory.", "For every .zip file in the directory in, extract it into a directory with the same base name.", "loop over the zipfiles and unzip", "multiple zips, one folder apiece"]
    run: for f in crate/*.zip; do unzip -n "$f" -d "${f%.zip}"; done
    python: |-
      import pathlib, zipfile
      for f in sorted(pathlib.Path("crate").glob("*.zip")):
          archive = zipfile.ZipFile(f)
          for name in archive.namelist():
              if not (f.with_suffix("") / name).exists():
                  archive.extract(name, f.with_suffix(""))
    setup: put a.txt crate/c; zip -q 'crate/p q.zip' a.txt
    check: |-
      [ -e 'crate/p q/a.txt' ]
  - ask:
      - gzip each .txt file under album
      - compress all txt files in album individually
    also: ["feeds is too big, turn every .xml into .xml.gz", "shrink each .json below cache to its own .gz", "could you gzip all .svg files throughout icons?", "gz every /var/log/app/*.log", "compress all the .csv in exports one by one", "the .out files in runs eat the disk, gzip them separately", "Compresses every matching file separately with gzip.", "Compress each .log file in the directory logs, so that each is replaced by a .gz file.", "find and gzip *.csv", "gzip all files in the folder, recursively"]
    run: find album -type f -name '*.txt' -exec gzip {} +
    python: |-
      import gzip, pathlib
      for f in sorted(pathlib.Path("album").rglob("*.txt")):
          open(f"{f}.gz", "xb").write(gzip.compress(f.read_bytes()))
          f.unlink()
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; printf 'x\n' > album/b.tmp
    check: |-
      [ -e album/a.txt.gz ] && [ -e album/b.tmp ]
  - ask:
      - gzip album/a.txt but keep the original
      - make a .gz copy of album/a.txt
    also: ["compress export.csv without removing it", "I still need feed.xml, so gzip it and leave the source there", "the server wants both versions of main.css, add a .gz next to it", "/var/log/mail.log.gz alongside the plain one", "can I get rows.tsv.gz and not lose rows.tsv?", "Compresses a file with gzip and keeps the input file.", "Create data.csv.gz from the file data.csv without deleting the original.", "gzip -k", "gzipped duplicate of notes.txt, source retained"]
    run: gzip -k album/a.txt
    python: |-
      import gzip, pathlib
      data = pathlib.Path("album/a.txt").read_bytes()
      open("album/a.txt.gz", "xb").write(gzip.compress(data))
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; printf 'x\n' > album/b.tmp
    check: |-
      [ -e album/a.txt.gz ] && [ -e album/a.txt ]
  - ask:
      - decompress old.log.gz
      - gunzip old.log.gz
    also: ["could you extract the gzipped file events.json.gz?", "inflate trace.out.gz back to a plain file", "I need rows.tsv but only have the .gz, expand it", "my editor can't open feed.xml.gz, unpack it", "/srv/dump.sql.gz uncompressed", "Decompresses a gzip file.", "Decompress the file data.csv.gz so that data.csv is restored.", "gzip -d", "unzip the single .gz file notes.gz"]
    run: gunzip old.log.gz
    python: |-
      import gzip, os
      data = gzip.open("old.log.gz").read()
      open("old.log", "xb").write(data)
      os.remove("old.log.gz")
    setup: echo 'disk full' | gzip > old.log.gz
    check: |-
      [ "$(cat old.log)" = 'disk full' ]
  - ask:
      - how many lines of old.log.gz contain disk?
      - count disk lines in the compressed old.log.gz
    also: ["cron.log.gz is compressed and I need to know how often it says failed", "how often does panic show up in the rotated kern.log.gz?", "/srv/mail.log.gz lines with bounce, number", "could you count matches of refund inside sales.csv.gz?", "no space to unpack web.gz, count its 404 lines as it is", "zgrep and tally denied in auth.gz", "grep old.log.gz for disk and count, without unpacking", "Counts the matching lines of a gzip-compressed file.", "Determine how many lines of the compressed file app.log.gz contain the word \"error\".", "zgrep -c", "number of hits for timeout in a gzipped log"]
    run: zgrep -c 'disk' old.log.gz
    python: |-
      import gzip
      print(sum("disk" in line for line in gzip.open("old.log.gz", "rt")))
    setup: echo 'disk full' | gzip > old.log.gz
    check: |-
      [ "$OUT" = 1 ]
  - ask:
      - write sha256 checksums of the files in album to sums.txt
      - create a sha256 manifest sums.txt for album
    also: ["could you save digests for each file in scans to digest.txt?", "I want to detect tampering later, record the sha256 of everything under www in www.sums", "hash every file in build and store the list in hashes.lst", "users need to validate downloads, produce CHECKSUMS for pkgs", "can you make a sha256sum listing of media?", "generate a checksum file for all of isos", "/opt/rel checksums into rel.sha256", "sha256 manifest of /srv/dist in SUMS", "save the sha256sum of everything in album in sums.txt", "Writes the checksum of every file in a directory to a file.", "Compute the SHA-256 hash of each file in the directory dist and save the results in SUMS.txt.", "integrity baseline for conf", "md5sum all files into a list"]
    run: find album -type f -exec sha256sum {} + > sums.txt
    python: |-
      import hashlib, pathlib
      files = [f for f in sorted(pathlib.Path("album").rglob("*")) if f.is_file()]
      lines = [f"{hashlib.sha256(f.read_bytes()).hexdigest()}  {f}\n" for f in files]
      pathlib.Path("sums.txt").write_text("".join(lines))
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; printf 'x\n' > album/b.tmp
    check: sha256sum -c sums.txt
  - ask:
      - verify the checksums in SHA256SUMS
      - check the files against SHA256SUMS
    also: ["the transfer was flaky, confirm everything matches hashes.lst", "compare the files with the hashes listed in manifest.txt", "I fear tampering, test the files against www.sums", "could you check that the sha256 values in pkg.sum are OK?", "validate the downloads using CHECKSUMS", "do the checksums in digest.txt still hold?", "Reads checksums from a file and checks them.", "Verify the integrity of the files listed in the checksum file sums.txt.", "sha256sum -c", "confirm the hashes in release.sha256"]
    run: sha256sum -c SHA256SUMS
    python: |-
      import hashlib, pathlib
      for line in pathlib.Path("SHA256SUMS").read_text().splitlines():
          digest, name = line[:64], line[66:]
          same = hashlib.sha256(pathlib.Path(name).read_bytes()).hexdigest() == digest
          print(f"{name}: OK" if same else f"{name}: FAILED")
    setup: printf 'aGkK\n' > note.b64; sha256sum note.b64 > SHA256SUMS
    check: |-
      [ "$OUT" = 'note.b64: OK' ]
  - ask:
      - what is the sha256 of album/a.txt?
      - compute the SHA-256 checksum of album/a.txt
    also: ["I don't trust this download, give me the SHA-256 of tool.deb", "hash the file album/a.txt with sha256", "the vendor asks for a fingerprint, print the sha256 hash of key.pem", "what does app.jar hash to under sha256?", "sha256 of /srv/iso/boot.iso", "Prints the SHA-256 digest of a file.", "Calculate the SHA-256 hash of the file data.bin and output only the hash.", "sha256sum of one file", "sha1 or sha512 checksum for a.iso"]
    run: sha256sum album/a.txt | cut -d' ' -f1
    python: |-
      import hashlib, pathlib
      print(hashlib.sha256(pathlib.Path("album/a.txt").read_bytes()).hexdigest())
    setup: mkdir -p album; printf 'hi\n' > album/a.txt; printf 'x\n' > album/b.tmp
    check: |-
      [[ $OUT == *98ea6e4f* ]]
  - ask:
      - decode the base64 in note.b64
      - what does the base64 file note.b64 say?
    also: ["I got hint.txt b64-encoded and want to read it", "payload.dat is base64 gibberish, show what it really says", "plain text of /srv/msg.b64", "convert secret.asc back from base64", "could you un-base64 reply.out?", "make the encoded note.b64 readable", "base64 -d /tmp/token.txt", "what is the base64 message in note.b64", "unscramble the base64 file blob.enc", "what does the base64 in cookie.b64 decode to?", "base64-decode note.b64", "Decodes a base64-encoded file to standard output.", "The file msg.txt is encoded in Base64. Display the decoded text.", "b64 decode a file", "recover the original text from enc.txt, base64"]
    run: base64 -d note.b64
    python: |-
      import base64, pathlib
      print(base64.b64decode(pathlib.Path("note.b64").read_text()).decode(), end="")
    setup: printf 'aGkK\n' > note.b64; sha256sum note.b64 > SHA256SUMS
    check: |-
      [ "$OUT" = hi ]
  - ask:
      - make an uncompressed archive album.tar of the folder album
      - tar album into album.tar, without compression
    also: ["make an uncompressed crate.tar from crate", "the files in movies are compressed already, just make movies.tar", "could you create music.tar out of music?", "the importer only reads a bare .tar, build one from layer", "tar cf", "Creates a plain tar archive of a directory.", "Create a tar archive named docs.tar that contains the directory docs.", "bundle src as src.tar, no gzip", "simple .tar of the logs folder", "pack data into data.tar", "store the tree in one tar file, not compressed"]
    run: tar -cf album.tar album
    python: |-
      import tarfile
      tar = tarfile.open("album.tar", "w")
      tar.add("album")
      tar.close()
    setup: put album/a.txt
    check: tar -tf album.tar album/a.txt && grep -qa ustar album.tar
  - ask:
      - pack the folder album as album.tar.xz
      - create an xz-compressed tarball album.tar.xz of album
    also: ["pack album as album.tar.xz", "tar up corpus with xz compression", "gzip is not small enough, bundle traces as traces.tar.xz", "tar cJf", "Creates a tar archive compressed with xz.", "Archive the directory docs as docs.tar.xz using xz compression.", "smallest possible tarball of src, .tar.xz", "lzma-compress the logs folder into a tar", "could you make data.txz from data?", "back up site in tar.xz format", "the release must be an .xz tarball"]
    run: tar -cJf album.tar.xz album
    python: |-
      import tarfile
      tar = tarfile.open("album.tar.xz", "w:xz")
      tar.add("album")
      tar.close()
    setup: put album/a.txt
    check: xz -t album.tar.xz && tar -tf album.tar.xz album/a.txt
  - ask:
      - pack the folder album as album.tar.bz2
      - create a bzip2-compressed tarball album.tar.bz2 of album
    also: ["tar cjf", "Creates a tar archive compressed with bzip2.", "Archive the directory docs as docs.tar.bz2 using bzip2 compression.", "src to src.tar.bz2", "bzip the logs folder into a tar", "could you make data.tbz2 from data?", "back up site in tar.bz2 format", "the old server wants a .bz2 tarball of app", "tar and bzip2 the directory mail", "bundle conf with bz2 compression", "compress the whole tree to out.tar.bz2"]
    run: tar -cjf album.tar.bz2 album
    python: |-
      import tarfile
      tar = tarfile.open("album.tar.bz2", "w:bz2")
      tar.add("album")
      tar.close()
    setup: put album/a.txt
    check: bzip2 -t album.tar.bz2 && tar -tf album.tar.bz2 album/a.txt
  - ask:
      - archive the files oats.txt and rye.txt as duo.tar.gz
      - put oats.txt and rye.txt together in a tarball duo.tar.gz
    also: ["tar crate/a.txt and crate/c.png into duo.tar.gz", "archive main.c, main.h and Makefile together", "Creates a tar archive from the named files.", "Create the archive docs.tar.gz containing the files a.txt, b.txt and c.txt.", "tar these two files", "support wants app.log and app.ini in one .tgz", "bundle three specific files into a tarball", "could you pack key.pem with cert.pem as tls.tar.gz?", "tarball of a single file, dump.sql", "compress just x.csv and y.csv to data.tgz", "several files, one tar.gz"]
    run: tar -czf duo.tar.gz oats.txt rye.txt
    python: |-
      import tarfile
      tar = tarfile.open("duo.tar.gz", "w:gz")
      for name in ["oats.txt", "rye.txt"]:
          tar.add(name)
      tar.close()
    setup: put oats.txt rye.txt other.txt
    check: |-
      [ "$(tar -tzf duo.tar.gz | xargs)" = 'oats.txt rye.txt' ]
  - ask:
      - back up the folder album to a tarball with today's date in its name
      - archive album as album-YYYY-MM-DD.tar.gz for the current date
    also: ["Creates a compressed archive named after the current date.", "Create a gzip-compressed backup of the directory data whose file name includes today's date.", "dated tarball of src", "nightly backup archive with a datestamp", "yesterday's backup.tgz gets overwritten, put the date in the archive name", "timestamped tar.gz of /etc/app", "could you snapshot docs into an archive named for today?", "tar with $(date) in the filename", "daily .tgz of the site folder", "compress logs into backup_DATE.tar.gz", "date-stamped archive of a directory"]
    run: tar -czf "album-$(date +%F).tar.gz" album
    python: |-
      import datetime, tarfile
      tar = tarfile.open(f"album-{datetime.date.today()}.tar.gz", "w:gz")
      tar.add("album")
      tar.close()
    setup: put album/a.txt
    check: tar -tzf "album-$(date +%F).tar.gz" album/a.txt
  - ask:
      - archive the files in crate modified in the last 7 days as week.tar.gz
      - tar the crate files changed within 7 days into week.tar.gz
    also: ["Archives the recently modified files of a directory.", "Create the archive recent.tar.gz from the files in the directory data that were changed in the past 24 hours.", "incremental tarball, last 3 days", "pack only what I edited this week", "find -mtime -1 piped to tar", "could you bundle the files newer than 2 days in new.tgz?", "back up recent changes into an archive", "tar up files less than 10 days old", "tarball of the lately updated documents", "compress today's and yesterday's files into one tar.gz", "pack everything modified since last week"]
    run: find crate -type f -mtime -7 | tar -czf week.tar.gz -T -
    python: |-
      import pathlib, tarfile, time
      tar = tarfile.open("week.tar.gz", "w:gz")
      for f in sorted(pathlib.Path("crate").rglob("*")):
          if f.is_file() and (time.time() - f.stat().st_mtime) // 86400 < 7:
              tar.add(f)
      tar.close()
    setup: put 'crate/x/a b' crate/c; touch -d 2020-01-01 crate/c
    check: |-
      [ "$(tar -tzf week.tar.gz)" = 'crate/x/a b' ]
  - ask:
      - add rye.txt to the existing archive kit.tar
      - append rye.txt to kit.tar
    also: ["tar rf", "Appends a file to a tar archive.", "Add the file extra.txt to the existing archive data.tar without recreating it.", "I forgot notes.md when I made docs.tar, put it in", "one more file into backup.tar", "could you include a.log in the tar I already have?", "extend src.tar with main.c", "insert a new member in a tar file", "update old.tar by adding the folder img", "tack readme onto pkg.tar", "keep what the .tar holds and add x.csv"]
    run: tar -rf kit.tar rye.txt
    python: |-
      import tarfile
      tar = tarfile.open("kit.tar", "a")
      tar.add("rye.txt")
      tar.close()
    setup: put oats.txt rye.txt; tar -cf kit.tar oats.txt
    check: |-
      [ "$(tar -tf kit.tar | xargs)" = 'oats.txt rye.txt' ]
  - ask:
      - how many files are in kit.tar.gz?
      - count the files in the archive kit.tar.gz, not the folders
    also: ["file count of /srv/bak/etc.tar.gz", "how many items does the archive lib.tgz contain?", "number of entries, /tmp/sdk.tgz", "I don't want to unpack drop.tar.gz, just count what it holds", "tally the members of the tarball fonts.tar.xz", "Counts the files in a tar archive.", "Determine the number of files stored in data.tar.gz without extracting it.", "tar tf piped to wc", "amount of files packed in backup.tar", "could you count what site.tgz has inside?"]
    run: tar -tf kit.tar.gz | grep -v '/$' | wc -l
    python: |-
      import tarfile
      print(sum(not m.isdir() for m in tarfile.open("kit.tar.gz")))
    setup: put kit/a kit/x/b; tar -czf kit.tar.gz kit; rm -r kit
    check: prints 2
  - ask:
      - extract kit.tar.gz here
      - unpack kit.tar.gz in the current folder
    also: ["extract kit.tar.gz", "can you get everything out of dump.tar.bz2?", "open up kit.tar.gz here", "someone sent me photos.tar.gz and I need the files out", "untar /tmp/sdk.tar.gz", "I can't use src.tgz while it's packed, expand it", "could you decompress the archive site.tar.gz right here?", "tar xf", "Extracts a tar archive into the working directory.", "Extract all files from the archive data.tar in the current directory.", "untar pkg.tar.xz", "uncompress the tarball src.tgz"]
    run: tar -xf kit.tar.gz --backup=numbered
    python: |-
      import os, tarfile, time
      tar = tarfile.open("kit.tar.gz")
      for m in tar.getmembers():
          m.name = os.path.relpath(f"/{m.name}", "/")
          if os.path.isfile(m.name):
              os.rename(m.name, f"{m.name}.{time.time_ns()}~")
      tar.extractall(".")
    setup: put kit/a; tar -czf kit.tar.gz kit; echo mine > kit/a
    check: survive kit/a mine
  - ask:
      - extract only the .txt files from kit.tar.gz into spill
      - unpack the members of kit.tar.gz matching *.txt to the folder spill
    also: ["extract only the .txt files from pack.tar.gz into spill", "home.tgz is huge and I need only the .pdf, put them in docs", "fish all .sql out of the tarball dump.tar into db", "can just the .md of repo.tar.gz be unpacked in text?", "tar --wildcards", "Extracts the members of a tar archive that match a pattern.", "Extract all files with the extension .conf from the archive etc.tar.gz, and no others.", "untar just the images, *.png", "by wildcard out of a tarball", "restore every .csv from backup.tgz", "only one file type from the archive"]
    run: |-
      mkdir -p spill
      tar -xf kit.tar.gz -C spill --backup=numbered --wildcards '*.txt'
    python: |-
      import os, tarfile
      tar = tarfile.open("kit.tar.gz")
      for m in tar.getmembers():
          m.name = os.path.relpath(f"/{m.name}", "/")
          if m.name.endswith(".txt") and not os.path.exists(f"spill/{m.name}"):
              tar.extract(m, "spill")
    setup: put kit/a.txt kit/b.md kit/x/c.txt; tar -czf kit.tar.gz kit; rm -r kit
    check: only spill kit/a.txt kit/x/c.txt
  - ask:
      - zip oats.txt and rye.txt into duo.zip
      - put the files oats.txt and rye.txt in a zip archive duo.zip
    also: ["zip a.md and b.md into pair.zip", "bundle the two files a.md, b.md as pair.zip", "can I get a zip with just key.pub and notes.txt?", "support wants app.log and app.ini, put both in help.zip", "the form takes one attachment, so compress id.png and bill.pdf to proof.zip", "make pair.zip containing a.md and b.md", "Creates a zip archive from the named files.", "Create the archive docs.zip containing the files a.txt, b.txt and c.txt.", "zip a single file, report.pdf", "several files, one zipfile", "compress just x.csv and y.csv to data.zip"]
    run: zip duo.zip oats.txt rye.txt
    python: |-
      import zipfile
      archive = zipfile.ZipFile("duo.zip", "a", zipfile.ZIP_DEFLATED)
      for name in ["oats.txt", "rye.txt"]:
          archive.write(name)
      archive.close()
    setup: put oats.txt rye.txt other.txt
    check: |-
      [ "$(unzip -Z1 duo.zip | xargs)" = 'oats.txt rye.txt' ]
  - ask:
      - zip all .txt files under crate into words.zip
      - make words.zip from only the .txt files in crate and its subfolders
    also: ["Creates a zip archive of the files that match a pattern.", "Compress all files with the extension .log in the directory data into logs.zip.", "zip just the .jpg", "the printer wants only the .pdf from tax, in one zip", "zip -i '*.py'", "could you gather each .csv below runs in a zipfile?", "find and zip by extension", "every .md in docs.zip, nothing else", "bundle one file type as a .zip", "recursive zip of *.conf", "pack the images, .png only, into pics.zip"]
    run: zip -r words.zip crate -i '*.txt'
    python: |-
      import pathlib, zipfile
      archive = zipfile.ZipFile("words.zip", "w", zipfile.ZIP_DEFLATED)
      for f in sorted(pathlib.Path("crate").rglob("*.txt")):
          archive.write(f)
      archive.close()
    setup: put 'crate/x/a b.txt' crate/c.png
    check: |-
      [ "$(unzip -Z1 words.zip)" = 'crate/x/a b.txt' ]
  - ask:
      - add rye.txt to the existing kit.zip
      - put one more file, rye.txt, into kit.zip
    also: ["Adds a file to a zip archive.", "Add the file extra.txt to the existing archive data.zip, keeping its other contents.", "I forgot notes.md when I made docs.zip, put it in", "append a.log to help.zip", "could you include cover.jpg in the zip I already have?", "extend src.zip with main.c", "insert a new entry in a zipfile", "update old.zip by adding x.csv", "tack readme onto pkg.zip", "zip -u", "the zip lacks LICENSE, add it"]
    run: zip kit.zip rye.txt
    python: |-
      import zipfile
      archive = zipfile.ZipFile("kit.zip", "a", zipfile.ZIP_DEFLATED)
      archive.write("rye.txt")
      archive.close()
    setup: put oats.txt rye.txt; zip -q kit.zip oats.txt
    check: |-
      [ "$(unzip -Z1 kit.zip | xargs)" = 'oats.txt rye.txt' ]
  - ask:
      - print rye.txt from kit.zip without extracting it
      - what does rye.txt inside kit.zip say?
    also: ["unzip -p", "Writes a member of a zip archive to standard output.", "Display the contents of the file notes.txt stored in data.zip without extracting it to disk.", "cat a file in a zip", "no room to unpack big.zip, just show me its README", "read the zipped app.ini", "could you output the text of VERSION within sdk.zip?", "view one entry of a zipfile", "dump a.csv from export.zip to the screen", "what is written in the manifest in app.zip?", "peek at a file's content inside the zip"]
    run: unzip -p kit.zip rye.txt
    python: |-
      import zipfile
      print(zipfile.ZipFile("kit.zip").read("rye.txt").decode(), end="")
    setup: echo hi > rye.txt; put oats.txt; zip -qm kit.zip oats.txt rye.txt
    check: prints hi
  - ask:
      - gzip kiln.log
      - compress kiln.log with gzip, replacing it by kiln.log.gz
    also: ["gzip album/a.txt", "could you gz the file core.dat?", "I rarely read audit.txt, replace it with a compressed version", "can you squash map.svg down to map.svg.gz?", "album/a.txt should be gzipped", "events.json is hogging space, gzip it", "compress trace.out in place", "Compresses a file with gzip.", "Compress the file data.csv using gzip.", "shrink dump.sql to a .gz", "gzip one file at maximum compression"]
    run: gzip kiln.log
    python: |-
      import gzip, os, pathlib
      data = pathlib.Path("kiln.log").read_bytes()
      open("kiln.log.gz", "xb").write(gzip.compress(data))
      os.remove("kiln.log")
    setup: put kiln.log
    check: |-
      [ ! -e kiln.log ] && [ "$(zcat kiln.log.gz)" = kiln.log ]
  - ask:
      - gzip the .log files under mill that are older than 7 days
      - compress each .log in mill not modified for 7 days
    also: ["gzip the .txt files in loft older than 7 days", "can the .tsv in sheets over 90 days old be gzipped?", "squash each .json not modified for a week in events", "recent ones must stay plain, gzip just the .xml past 30 days in feed", "jobs is filling up, compress .out files from more than 2 days ago", "shrink the stale .sql in dumps, aged over 14 days", "Compresses the files last modified more than a given number of days ago.", "Find the .txt files in the directory data that are more than 30 days old and compress each with gzip.", "find -mtime +14 -exec gzip", "gz the outdated logs, a month and up", "old reports should be gzipped, new ones left alone"]
    run: find mill -type f -name '*.log' -mtime +7 -exec gzip {} +
    python: |-
      import gzip, pathlib, time
      for f in sorted(pathlib.Path("mill").rglob("*.log")):
          if (time.time() - f.stat().st_mtime) // 86400 > 7:
              open(f"{f}.gz", "xb").write(gzip.compress(f.read_bytes()))
              f.unlink()
    setup: put 'mill/a b.log' mill/c.log; touch -d 2020-01-01 mill/a*
    check: only mill 'a b.log.gz' c.log
  - ask:
      - decompress all .gz files under mill
      - gunzip every .gz in mill and its subfolders
    also: ["decompress all .gz files under crate", "my tool can't read gzip, expand everything in dumps", "uncompress each .csv.gz below exports", "can every .gz in runs be extracted in place?", "inflate the compressed logs throughout jobs", "could you un-gzip the lot in events?", "the files in maps came gzipped, I want them all plain", "Recursively decompresses gzip files.", "Decompress each file ending in .gz in the directory logs.", "find and gunzip", "bulk gunzip here"]
    run: find mill -type f -name '*.gz' -exec gunzip {} +
    python: |-
      import gzip, pathlib
      for f in sorted(pathlib.Path("mill").rglob("*.gz")):
          data = gzip.open(f).read()
          open(f.with_suffix(""), "xb").write(data)
          f.unlink()
    setup: put 'mill/x/a b.log' mill/c; gzip -r mill
    check: only mill c 'x/a b.log' && survive mill/c
  - ask:
      - print old.log.gz without unpacking it
      - show the text inside the compressed file old.log.gz
    also: ["what is inside old.log.gz?", "cat the gzipped notes.txt.gz", "show me the text in the compressed file a.gz", "read /srv/d/dump.sql.gz, leave it compressed", "zcat", "Writes the decompressed contents of a gzip file to standard output.", "Display the contents of the file data.txt.gz, leaving it compressed on disk.", "view a gzipped log", "could you output what notes.gz says?", "gunzip -c to the screen"]
    run: zcat old.log.gz
    python: |-
      import gzip
      print(gzip.open("old.log.gz", "rt").read(), end="")
    setup: echo 'disk full' | gzip > old.log.gz
    check: prints 'disk full' && [ -e old.log.gz ]
  - ask:
      - show the lines containing disk in all .gz files in mill
      - search the compressed logs mill/*.gz for disk
    also: ["zgrep", "Searches gzip-compressed files and prints the matching lines.", "Display every line that contains the word \"error\" in the .gz files of the directory logs, without decompressing them on disk.", "grep inside gzipped files", "it happened last month, look for timeout in the rotated .gz logs", "matches for denied in auth.log.gz", "could you find refund in the compressed exports?", "search .gz without unpacking", "output hits from the gz archives", "hunt for 500 through access.log.*.gz", "text search in gzip files"]
    run: zgrep -hF 'disk' mill/*.gz
    python: |-
      import gzip, pathlib
      for f in sorted(pathlib.Path("mill").glob("*.gz")):
          for line in gzip.open(f, "rt"):
              if "disk" in line:
                  print(line.rstrip("\n"))
    setup: mkdir mill; printf 'disk full\nok\n' | gzip > 'mill/a b.gz'; echo 'new disk' | gzip > mill/c.gz
    check: prints 'disk full' 'new disk'
  - ask:
      - compress kiln.log with xz
      - turn kiln.log into kiln.log.xz
    also: ["xz dump.sql", "Compresses a file with xz.", "Compress the file data.csv using xz.", "gzip is not small enough for trace.out, use xz", "lzma-compress one file", "could you make disk.img.xz?", "shrink a.json to .xz", "xz the single file notes.txt", "squeeze core into xz format", "replace big.txt with an xz version", "best compression for rows.tsv, xz"]
    run: xz kiln.log
    python: |-
      import lzma, os, pathlib
      data = pathlib.Path("kiln.log").read_bytes()
      open("kiln.log.xz", "xb").write(lzma.compress(data))
      os.remove("kiln.log")
    setup: put kiln.log
    check: |-
      [ ! -e kiln.log ] && [ "$(xzcat kiln.log.xz)" = kiln.log ]
  - ask:
      - decompress old.log.xz
      - unxz old.log.xz
    also: ["xz -d", "Decompresses an xz file.", "Decompress the file data.csv.xz so that data.csv is restored.", "my editor can't open notes.xz, expand it", "extract the single file disk.img.xz", "could you unpack dump.sql.xz?", "uncompress an .xz", "inflate the lzma-compressed trace.xz", "get the plain file back from a.json.xz", "undo xz compression", "rows.tsv came as .xz and I need it plain"]
    run: unxz old.log.xz
    python: |-
      import lzma, os
      data = lzma.open("old.log.xz").read()
      open("old.log", "xb").write(data)
      os.remove("old.log.xz")
    setup: echo hi | xz -0 > old.log.xz
    check: only . old.log && survive hi
  - ask:
      - compress kiln.log with bzip2
      - turn kiln.log into kiln.log.bz2
    also: ["bzip2 dump.sql", "Compresses a file with bzip2.", "Compress the file data.csv using bzip2.", "the portal takes only .bz2, convert trace.out", "bzip one file", "could you make disk.img.bz2?", "shrink a.json to .bz2", "bz2 the single file notes.txt", "squeeze core into bzip2 format", "replace big.txt with a bzipped version", "bz2 compression for rows.tsv"]
    run: bzip2 kiln.log
    python: |-
      import bz2, os, pathlib
      data = pathlib.Path("kiln.log").read_bytes()
      open("kiln.log.bz2", "xb").write(bz2.compress(data))
      os.remove("kiln.log")
    setup: put kiln.log
    check: |-
      [ ! -e kiln.log ] && [ "$(bzcat kiln.log.bz2)" = kiln.log ]
  - ask:
      - decompress old.log.bz2
      - bunzip2 old.log.bz2
    also: ["bzip2 -d", "Decompresses a bzip2 file.", "Decompress the file data.csv.bz2 so that data.csv is restored.", "my editor can't open notes.bz2, expand it", "extract the single file disk.img.bz2", "could you unpack dump.sql.bz2?", "uncompress a .bz2", "inflate the bzipped trace.bz2", "get the plain file back from a.json.bz2", "undo bzip2 compression", "rows.tsv came as .bz2 and I need it plain"]
    run: bunzip2 old.log.bz2
    python: |-
      import bz2, os
      data = bz2.open("old.log.bz2").read()
      open("old.log", "xb").write(data)
      os.remove("old.log.bz2")
    setup: echo hi | bzip2 > old.log.bz2
    check: only . old.log && survive hi
  - ask:
      - what is the md5 of plan.txt?
      - compute the MD5 checksum of plan.txt
    also: ["what is the md5 of album/a.txt?", "could you tell me the MD5 hash of seed.dat?", "compute an md5 digest for font.ttf", "what does logo.png come to in md5?", "upload may be corrupt, print the md5 checksum of scan.tif", "the old portal only lists MD5, get me that for pkg.rpm", "/opt/disk.img md5sum", "Prints the MD5 digest of a file.", "Calculate the MD5 hash of the file data.bin and output only the hash.", "md5sum of one file", "display the md5 fingerprint for a.iso"]
    run: md5sum plan.txt | cut -d' ' -f1
    python: |-
      import hashlib, pathlib
      print(hashlib.md5(pathlib.Path("plan.txt").read_bytes()).hexdigest())
    setup: echo hi > plan.txt
    check: prints 764efa883dda1e11db47671c4a3bbd9e
  - ask:
      - print the md5 checksum of each file under album
      - show the MD5 hash and path of every file in album
    also: ["md5sum *", "Prints a checksum for every file in a directory.", "For each file in the directory data, display its MD5 hash followed by its name.", "hashes of all files here", "I want to compare with the other machine, list every file's digest", "per-file checksums below /srv/dist", "could you hash each .iso and show the results?", "find and md5sum", "output sha256 sums for all the .txt files", "fingerprint every file, on screen", "checksum the files one by one"]
    run: find album -type f -exec md5sum {} + | sort -k2
    python: |-
      import hashlib, pathlib
      for f in sorted(pathlib.Path("album").rglob("*")):
          if f.is_file():
              print(f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f}")
    setup: mkdir -p album/x; echo hi > 'album/x/a b'
    check: prints '764efa883dda1e11db47671c4a3bbd9e  album/x/a b'
  - ask:
      - which files fail the checksums in yak.sums?
      - name the files whose sha256 no longer matches yak.sums
    also: ["somebody tampered with a file, find the one whose hash mismatches hashes.txt", "name the files that no longer match yak.sums", "one download is damaged, use SHA256SUMS to tell me which", "which file has a wrong checksum going by release.sha256?", "what was altered since the checksums in base.sums were recorded?", "Prints the names of the files whose checksums do not match.", "Using the checksum file sums.txt, identify the files that have been modified.", "only the FAILED ones from sha256sum -c", "list the corrupted files according to the manifest", "bad hashes, filenames only"]
    run: |-
      sha256sum -c yak.sums 2> /dev/null | grep ': FAILED' | cut -d: -f1
    python: |-
      import hashlib, pathlib
      for line in pathlib.Path("yak.sums").read_text().splitlines():
          digest, f = line[:64], pathlib.Path(line[66:])
          if not f.exists() or hashlib.sha256(f.read_bytes()).hexdigest() != digest:
              print(f)
    setup: put a 'b c'; sha256sum a 'b c' > yak.sums; echo x >> 'b c'
    check: prints 'b c'

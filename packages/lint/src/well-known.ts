import { wordSet } from "./word-set.js";

/**
 * The acronyms that need no definition. A language model wrote the list, from its judgement of what
 * a general reader or a computer's user knows better than the long form. No survey backs it.
 */
export const WELL_KNOWN: ReadonlySet<string> = wordSet(
  // Places, institutions and companies.
  `USA US UK EU UN UAE USSR NYC DC NATO NASA FBI CIA NSA IRS FDA NHS WHO UNESCO UNICEF OPEC OECD IMF
  CERN MIT UCLA BBC IBM HP AMD AT&T BMW NVIDIA FIFA NBA NFL IEEE ACM ISO ANSI`,
  // Everyday life.
  `OK ID TV AM PM AD BC BCE CE PS NB RSVP ASAP FYI AKA DIY FAQ Q&A N/A TBD VIP CEO CFO CTO HR R&D CV
  PhD Ph.D. BSc MSc MBA IQ ISBN ISSN DOI VAT GDP USD EUR GBP PIN ATM LLC GmbH GMT UTC UFO LGBT LGBTQ
  WWI WWII IMO IMHO BTW AFAIK TL;DR`,
  // Science and medicine.
  "DNA RNA HIV AIDS COVID COVID-19 MRI UV AC FM SI CO2 H2O pH 1D 2D 3D 4D AI",
  // Devices.
  `IT PC OS CPU GPU RAM ROM BIOS USB HDMI VGA PCI SCSI SATA SSD RAID CD CD-ROM CDROM DVD LED LCD HD GPS
  SMS SIM QR 3G 4G 5G I/O IO`,
  // Software.
  `API SDK IDE GUI UI CLI SQL DOS MS-DOS BSD GNU GPL LGPL POSIX UNIX ASCII UTF RGB CMYK`,
  // File formats.
  "PDF HTML XHTML XML CSS JSON YAML CSV RTF ZIP JPEG JPG GIF PNG SVG TIFF BMP MPEG MP3 MP4 WAV MIDI RSS",
  // Networks.
  `WWW URL URI HTTP HTTPS FTP SSH SSL TLS IP IPv4 IPv6 TCP UDP DNS DHCP SMTP IMAP MIME IRC LAN VPN RFC`,
);

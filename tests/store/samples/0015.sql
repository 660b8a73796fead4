BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0015');
CREATE TABLE answers (
	player_id INTEGER NOT NULL, 
	question TEXT NOT NULL, 
	given TEXT, 
	is_closed BOOLEAN NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_answers PRIMARY KEY (player_id, question), 
	CONSTRAINT fk_answers_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "answers" VALUES(1,'guess','same',0,'2027-01-01 11:19:48.347731');
INSERT INTO "answers" VALUES(5,'answer_1','1/3',0,'2027-01-01 11:19:48.732901');
INSERT INTO "answers" VALUES(5,'answer_2','90%',0,'2027-01-01 11:19:48.732910');
INSERT INTO "answers" VALUES(5,'answer_3','0.4',0,'2027-01-01 11:19:48.732912');
INSERT INTO "answers" VALUES(5,'clueless_guess','same',0,'2027-01-01 11:19:48.719886');
INSERT INTO "answers" VALUES(5,'explanation','He only guessed.',0,'2027-01-01 11:19:48.732913');
INSERT INTO "answers" VALUES(10,'answer_1','3/8',0,'2027-01-01 11:19:49.084430');
INSERT INTO "answers" VALUES(10,'answer_2','1/6',0,'2027-01-01 11:19:49.084437');
INSERT INTO "answers" VALUES(10,'answer_3','75%',0,'2027-01-01 11:19:49.084439');
INSERT INTO "answers" VALUES(10,'explanation','Count them.',0,'2027-01-01 11:19:49.084441');
INSERT INTO "answers" VALUES(10,'fake_flips','HHTHTHHTHTHHTHTHHTHTHHTHTHHTHTHHTHTHHTHTHHTHTHHTHT',0,'2027-01-01 11:19:49.068570');
INSERT INTO "answers" VALUES(10,'real_flips','HTTTHHHTHT',0,'2027-01-01 11:19:49.074597');
INSERT INTO "answers" VALUES(10,'shown/run_guess',NULL,1,'2027-01-01 11:19:49.079111');
INSERT INTO "answers" VALUES(11,'answer_1','3/8',0,'2027-01-01 11:19:49.201240');
INSERT INTO "answers" VALUES(11,'answer_2','1/6',0,'2027-01-01 11:19:49.201248');
INSERT INTO "answers" VALUES(11,'answer_3','75%',0,'2027-01-01 11:19:49.201251');
INSERT INTO "answers" VALUES(11,'explanation','Count them.',0,'2027-01-01 11:19:49.201253');
INSERT INTO "answers" VALUES(11,'shown/sick_guess',NULL,1,'2027-01-01 11:19:49.194518');
INSERT INTO "answers" VALUES(12,'answer_1','3/7',0,'2027-01-01 11:19:49.287815');
INSERT INTO "answers" VALUES(12,'answer_2','7/10',0,'2027-01-01 11:19:49.287823');
INSERT INTO "answers" VALUES(12,'answer_3','1',0,'2027-01-01 11:19:49.287825');
INSERT INTO "answers" VALUES(12,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 11:19:49.287827');
INSERT INTO "answers" VALUES(13,'answer_1','2/7',0,'2027-01-01 11:19:49.314484');
INSERT INTO "answers" VALUES(13,'answer_2','1',0,'2027-01-01 11:19:49.314491');
INSERT INTO "answers" VALUES(13,'answer_3','1',0,'2027-01-01 11:19:49.314493');
INSERT INTO "answers" VALUES(13,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 11:19:49.314495');
INSERT INTO "answers" VALUES(14,'answer_1','6/35',0,'2027-01-01 11:19:49.385743');
INSERT INTO "answers" VALUES(14,'answer_2','3/8',0,'2027-01-01 11:19:49.385750');
INSERT INTO "answers" VALUES(14,'answer_3','7/8',0,'2027-01-01 11:19:49.385752');
INSERT INTO "answers" VALUES(14,'answer_4','13/16',0,'2027-01-01 11:19:49.385754');
INSERT INTO "answers" VALUES(14,'answer_5','4/11',0,'2027-01-01 11:19:49.385755');
INSERT INTO "answers" VALUES(14,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 11:19:49.385756');
INSERT INTO "answers" VALUES(15,'answer_1','7/16',0,'2027-01-01 11:19:49.411952');
INSERT INTO "answers" VALUES(15,'answer_2','1',0,'2027-01-01 11:19:49.411959');
INSERT INTO "answers" VALUES(15,'answer_3','1/10',0,'2027-01-01 11:19:49.411961');
INSERT INTO "answers" VALUES(15,'answer_4','5/8',0,'2027-01-01 11:19:49.411962');
INSERT INTO "answers" VALUES(15,'answer_5','3/20',0,'2027-01-01 11:19:49.411963');
INSERT INTO "answers" VALUES(15,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 11:19:49.411965');
INSERT INTO "answers" VALUES(16,'answer_1','2/5',0,'2027-01-01 11:19:49.483207');
INSERT INTO "answers" VALUES(16,'answer_2','3/5',0,'2027-01-01 11:19:49.483213');
INSERT INTO "answers" VALUES(16,'answer_3','39/40',0,'2027-01-01 11:19:49.483215');
INSERT INTO "answers" VALUES(16,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 11:19:49.483216');
INSERT INTO "answers" VALUES(17,'answer_1','4/15',0,'2027-01-01 11:19:49.508268');
INSERT INTO "answers" VALUES(17,'answer_2','1',0,'2027-01-01 11:19:49.508275');
INSERT INTO "answers" VALUES(17,'answer_3','1',0,'2027-01-01 11:19:49.508277');
INSERT INTO "answers" VALUES(17,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 11:19:49.508278');
INSERT INTO "answers" VALUES(18,'answer_1','3/7',0,'2027-01-01 11:19:49.533857');
INSERT INTO "answers" VALUES(18,'answer_2','5/8',0,'2027-01-01 11:19:49.533863');
INSERT INTO "answers" VALUES(18,'answer_3','1',0,'2027-01-01 11:19:49.533865');
INSERT INTO "answers" VALUES(18,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 11:19:49.533867');
INSERT INTO "answers" VALUES(19,'answer_1','2/5',0,'2027-01-01 11:19:49.725573');
INSERT INTO "answers" VALUES(19,'answer_2','5/7',0,'2027-01-01 11:19:49.725583');
INSERT INTO "answers" VALUES(19,'answer_3','24/25',0,'2027-01-01 11:19:49.725585');
INSERT INTO "answers" VALUES(19,'attempt','2',0,'2027-01-01 11:19:49.725588');
INSERT INTO "answers" VALUES(19,'attempt/allowed','3',0,'2027-01-01 11:19:49.734001');
INSERT INTO "answers" VALUES(19,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 11:19:49.725586');
INSERT INTO "answers" VALUES(21,'answer_1','1',0,'2027-01-01 11:19:50.688636');
INSERT INTO "answers" VALUES(21,'answer_2','4/7',0,'2027-01-01 11:19:50.688644');
INSERT INTO "answers" VALUES(21,'answer_3','24/25',0,'2027-01-01 11:19:50.688646');
INSERT INTO "answers" VALUES(21,'explanation','=It is not even.
The <b>host</b> knows.',0,'2027-01-01 11:19:50.688648');
CREATE TABLE classes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	code TEXT NOT NULL, 
	teacher_hash TEXT NOT NULL, 
	title TEXT NOT NULL, 
	pace TEXT NOT NULL, 
	slide TEXT NOT NULL, 
	address TEXT, 
	ask_names BOOLEAN NOT NULL, 
	rehearsal BOOLEAN NOT NULL, 
	locked BOOLEAN NOT NULL, 
	closed BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, steps TEXT DEFAULT 'predict play reveal strategy why coins vote' NOT NULL, ask_ids BOOLEAN DEFAULT 0 NOT NULL, language TEXT DEFAULT 'en' NOT NULL, problem_set INTEGER DEFAULT '1' NOT NULL, due_at DATETIME, times_erased INTEGER DEFAULT '0' NOT NULL, topic TEXT DEFAULT 'doors' NOT NULL, first_id INTEGER, number INTEGER DEFAULT '1' NOT NULL, link_end TEXT DEFAULT '' NOT NULL, checked TEXT DEFAULT '' NOT NULL, from_lms BOOLEAN DEFAULT 0 NOT NULL, explanations_count BOOLEAN, 
	CONSTRAINT uq_classes_code UNIQUE (code), 
	CONSTRAINT uq_classes_teacher_hash UNIQUE (teacher_hash)
);
INSERT INTO "classes" VALUES(1,'7XJ879','08b7d68639ec2060032d6d0b804785715b15782072458e65b24d76926e7bbdd2','Sample','guided','doors',NULL,1,0,0,0,'2027-01-01 11:19:48.074523','predict play reveal why tree ticket',0,'en',3,NULL,0,'doors',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(2,'MP9K7H','3e95b6b062733c93888b9de87ca1fad4731f38b30c3d81364ef486ea8466c4a2','Year 9','free','clueless_predict',NULL,0,0,0,0,'2027-01-01 11:19:48.669539','clueless',1,'en',3,NULL,0,'doors',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(3,'TW2KF2','ba33e5e1f8c13cece01a7605e553b347a09b2e82a8241480b0bde7e024e975bd','Year 9','unplugged','predict',NULL,0,0,0,0,'2027-01-01 11:19:48.785221','predict play reveal why tree ticket',0,'fr',3,NULL,0,'doors',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(4,'2RR9RX','cebb351a090faa8b8a4c4cbac63e357b4144905d1e8c4d0d4f4d15c79e1cdc2d','Year 9','guided','ticket',NULL,0,0,0,0,'2027-01-01 11:19:49.001176','predict play reveal tree coins ticket',0,'en',1,NULL,0,'luck',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(5,'RD7C9F','9ace75df593533f5a4d565564d46e3419707946bdf553f90385192a515e96de7','Year 9','guided','ticket',NULL,0,0,0,0,'2027-01-01 11:19:49.111202','predict play reveal tree twist ticket',0,'en',1,NULL,0,'alarms',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(6,'87JH9J','6c2e045ca28bb404647a3e7db18776873743a7c3650bfdc7c98462afb355413d','Year 9','free','play',NULL,1,0,0,0,'2027-01-01 11:19:49.226840','play',1,'en',3,NULL,0,'doors',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(7,'WR7222','caf4dc9293d04803b9741688f2f79112fa76b9f27e9ce33d6572cecf13f3d695','Year 9','guided','predict',NULL,1,0,0,0,'2027-01-01 11:19:49.329819','predict play reveal tree coins ticket',1,'en',1,NULL,0,'luck',6,2,'a077dcbd','',0,NULL);
INSERT INTO "classes" VALUES(8,'FR7KW9','444975a3a887ca3e3ca7f7c690391471763ef664940cdcedcca714e5ebe463d9','Year 9','free','ticket',NULL,1,0,0,0,'2027-01-01 11:19:49.347177','ticket',1,'en',1,NULL,0,'luck',6,3,'194b1ff4','doors/several_left/0 doors/several_picks/0 luck/spinner/0 luck/dice/0 luck/raffle/0',0,NULL);
INSERT INTO "classes" VALUES(9,'FW7WC2','bb74c62ac6d61fcfdc35b0c8cc5b3d6eafb8e0082ce5419009819493138a928a','Year 9','free','play',NULL,1,0,0,0,'2027-01-01 11:19:49.452013','play',1,'en',3,'2020-01-01 10:00:00.000000',0,'doors',NULL,1,'','',0,NULL);
INSERT INTO "classes" VALUES(10,'K27H2P','7629a5b049f8b1c5a8ae65492a50c5799378b0a6c164ab855e7f791174dbf719','Maths','free','play',NULL,0,0,0,0,'2027-01-01 11:19:50.655293','play',0,'en',3,NULL,0,'doors',NULL,1,'','',1,1);
INSERT INTO "classes" VALUES(11,'2R79JN','01f1cc1be6c9e5ea056535e935f22b6cb249f0bf83622d71855166d6f212cdf0','Maths','free','ticket',NULL,0,0,0,0,'2027-01-01 11:19:50.721548','ticket',0,'en',3,NULL,0,'doors',10,2,'fac6a3d7','doors/several_left/0 doors/several_picks/0 doors/jars/0',1,0);
CREATE TABLE coin_runs (
	id TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	seed BIGINT NOT NULL, 
	games INTEGER NOT NULL, 
	tosses INTEGER NOT NULL, 
	group_a INTEGER NOT NULL, 
	group_b INTEGER NOT NULL, 
	prof INTEGER NOT NULL, 
	ties INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, 
	detail JSON NOT NULL, seed_typed BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_coin_runs PRIMARY KEY (id), 
	CONSTRAINT fk_coin_runs_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "coin_runs" VALUES('9e2f78196e3a9536',2,357701128,55,70,1,0,54,1,'2027-01-01 11:19:49.816136','{"faces": {"HH": 962, "HT": 970, "TH": 969, "TT": 949}, "first_page": [[0, 20, 18, 32, "prof", false], [1, 21, 19, 30, "prof", false], [2, 16, 23, 31, "prof", false], [3, 17, 16, 37, "prof", false], [4, 20, 20, 30, "prof", false], [5, 18, 13, 39, "prof", false], [6, 13, 16, 41, "prof", false], [7, 16, 20, 34, "prof", false], [8, 15, 16, 39, "prof", false], [9, 21, 20, 29, "prof", false], [10, 26, 18, 26, "group_a", true], [11, 15, 18, 37, "prof", false], [12, 16, 20, 34, "prof", false], [13, 16, 20, 34, "prof", false], [14, 21, 17, 32, "prof", false], [15, 20, 20, 30, "prof", false], [16, 18, 15, 37, "prof", false], [17, 17, 13, 40, "prof", false], [18, 15, 20, 35, "prof", false], [19, 14, 15, 41, "prof", false], [20, 15, 18, 37, "prof", false], [21, 11, 16, 43, "prof", false], [22, 18, 18, 34, "prof", false], [23, 20, 23, 27, "prof", false], [24, 14, 15, 41, "prof", false], [25, 15, 18, 37, "prof", false], [26, 21, 16, 33, "prof", false], [27, 16, 24, 30, "prof", false], [28, 19, 18, 33, "prof", false], [29, 18, 17, 35, "prof", false], [30, 12, 16, 42, "prof", false], [31, 15, 12, 43, "prof", false], [32, 20, 10, 40, "prof", false], [33, 17, 23, 30, "prof", false], [34, 23, 16, 31, "prof", false], [35, 17, 19, 34, "prof", false], [36, 18, 15, 37, "prof", false], [37, 18, 16, 36, "prof", false], [38, 16, 15, 39, "prof", false], [39, 18, 16, 36, "prof", false], [40, 14, 15, 41, "prof", false], [41, 23, 18, 29, "prof", false], [42, 25, 13, 32, "prof", false], [43, 12, 18, 40, "prof", false], [44, 18, 19, 33, "prof", false], [45, 20, 14, 36, "prof", false], [46, 13, 15, 42, "prof", false], [47, 14, 19, 37, "prof", false], [48, 19, 17, 34, "prof", false], [49, 17, 14, 39, "prof", false]]}',0);
CREATE TABLE comparisons (
	id TEXT NOT NULL, 
	seed BIGINT NOT NULL, 
	rules TEXT NOT NULL, 
	detail JSON NOT NULL, 
	player_id INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, seed_typed BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_comparisons PRIMARY KEY (id), 
	CONSTRAINT fk_comparisons_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "comparisons" VALUES('2914c19399c79487',7,'3-1-classic','{"entries": [["Zo\u00eb", "SWS", 2, 1, 1], ["", "WW", 0, 2, 1]], "tallies": [[3, 1], [2, 1]], "before": null}',4,'2027-01-01 11:19:48.625554',1);
INSERT INTO "comparisons" VALUES('4b04e038f55954fb',339513621,'3-1-classic','{"entries": [["", "SW", 1, 1, 1], ["", "WW", 0, 2, 1]], "tallies": [[2, 0], [2, 2]], "before": null}',6,'2027-01-01 11:19:48.980872',0);
INSERT INTO "comparisons" VALUES('de4413a0459063a9',261897306,'3-1-classic','{"entries": [["Zo\u00eb", "SWS", 2, 1, 1000], ["", "WW", 0, 2, 1000]], "tallies": [[3000, 1361], [2000, 1318]], "before": [[3, 1], [2, 1]]}',4,'2027-01-01 11:19:49.849531',0);
CREATE TABLE connection_checks (
	mark TEXT NOT NULL, 
	passed_at DATETIME NOT NULL, 
	CONSTRAINT pk_connection_checks PRIMARY KEY (mark)
);
CREATE TABLE corrections (
	player_id INTEGER NOT NULL, 
	real_name TEXT, 
	student_id TEXT, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_corrections PRIMARY KEY (player_id), 
	CONSTRAINT fk_corrections_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "corrections" VALUES(19,'Bo Ng','2','2027-01-01 11:19:49.683697');
CREATE TABLE earlier_attempts (
	player_id INTEGER NOT NULL, 
	attempt INTEGER NOT NULL, 
	given JSON NOT NULL, 
	explanation TEXT NOT NULL, 
	points INTEGER, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_earlier_attempts PRIMARY KEY (player_id, attempt), 
	CONSTRAINT fk_earlier_attempts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "earlier_attempts" VALUES(19,1,'{"answer_1": "1", "answer_2": "1", "answer_3": "1"}','=It is not even.
The <b>host</b> knows.',NULL,'2027-01-01 11:19:49.665429');
CREATE TABLE erasures (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	class_code TEXT, 
	player_keys JSON NOT NULL
);
CREATE TABLE gradebooks (
	class_id INTEGER NOT NULL, 
	detail JSON NOT NULL, 
	CONSTRAINT pk_gradebooks PRIMARY KEY (class_id), 
	CONSTRAINT fk_gradebooks_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "gradebooks" VALUES(9,'{"headings": ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"], "names": [0], "ids": [1, 2, 3], "rows": [["Voss, Ty", "101", "007123", "tvoss", "Stats A"], ["Pe\u00f1a Ruiz, Ana Luc\u00eda", "102", "007124", "apena", "Stats A"]], "lms": "canvas"}');
CREATE TABLE hand_tosses (
	hh INTEGER NOT NULL, 
	ht INTEGER NOT NULL, 
	th INTEGER NOT NULL, 
	tt INTEGER NOT NULL, 
	last TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_hand_tosses PRIMARY KEY (player_id), 
	CONSTRAINT fk_hand_tosses_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "hand_tosses" VALUES(0,1,0,1,'HT',4,'2027-01-01 11:19:48.599421');
CREATE TABLE host_rounds (
	player_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	gold INTEGER NOT NULL, 
	first_pick INTEGER NOT NULL, 
	opened INTEGER NOT NULL, 
	forced BOOLEAN NOT NULL, 
	played_at DATETIME NOT NULL, forced_so_far INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_host_rounds PRIMARY KEY (player_id, number), 
	CONSTRAINT fk_host_rounds_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "host_rounds" VALUES(2,1,1,3,2,1,'2027-01-01 11:19:48.506902',1);
CREATE TABLE lms_links (
	link TEXT NOT NULL, 
	class_id INTEGER, 
	platform_id TEXT NOT NULL, 
	course TEXT NOT NULL, 
	activity TEXT NOT NULL, 
	choices JSON NOT NULL, 
	line_item TEXT, 
	seat_secret TEXT, 
	CONSTRAINT pk_lms_links PRIMARY KEY (link), 
	CONSTRAINT uq_lms_links_class_id UNIQUE (class_id), 
	CONSTRAINT fk_lms_links_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE SET NULL
);
INSERT INTO "lms_links" VALUES('70b4dfab1b889a64a5fb2258d57f97c703297937f1a958847bf726da29906c72',10,'389a9e7a055ee272','6780f95feaa8c73f35026bd4b9444f4ff3fc1629cd609bcb35786cb643b05e84','a7701eba7b8f314a32370e1033ae63d27583620bc397992ed5d1850bb518cacd','{"topic": "doors", "steps": "play", "pace": "free", "language": "en", "explanations": "yes"}','https://127.0.0.1:34413/lineitem?column=quiz','51a7a2a4d221aa07fe3e44ffd15eb597');
INSERT INTO "lms_links" VALUES('cf833bb831d0f4ad4d2733fb6dfe3412420085a5a04ef2549cf409b6a53d3954',11,'389a9e7a055ee272','6780f95feaa8c73f35026bd4b9444f4ff3fc1629cd609bcb35786cb643b05e84','ee3d0e68cf1bda9b3ca5d087b8b797a8eee97527aecb18a92cabd4e2a0101868','{"topic": "doors", "steps": "ticket", "covers": "doors", "pace": "free", "language": "en", "explanations": "no"}','https://127.0.0.1:34413/lineitem?column=check','51a7a2a4d221aa07fe3e44ffd15eb597');
CREATE TABLE lms_platforms (
	id TEXT NOT NULL, 
	issuer TEXT NOT NULL, 
	client_id TEXT NOT NULL, 
	login_url TEXT NOT NULL, 
	keys_url TEXT NOT NULL, 
	token_url TEXT NOT NULL, 
	audience TEXT NOT NULL, 
	deployments JSON NOT NULL, 
	other_origins JSON NOT NULL, 
	CONSTRAINT pk_lms_platforms PRIMARY KEY (id)
);
INSERT INTO "lms_platforms" VALUES('389a9e7a055ee272','https://127.0.0.1:1','client-1','https://127.0.0.1:34413/auth?site=1','https://127.0.0.1:34413/keys','https://127.0.0.1:34413/token','https://127.0.0.1:34413/token','["1"]','[]');
CREATE TABLE outbox (
	player_id INTEGER NOT NULL, 
	user_id TEXT NOT NULL, 
	state TEXT NOT NULL, 
	changes INTEGER NOT NULL, 
	tries INTEGER NOT NULL, 
	was_sent BOOLEAN NOT NULL, 
	due_at DATETIME NOT NULL, 
	busy_until DATETIME NOT NULL, 
	refusal TEXT, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_outbox PRIMARY KEY (player_id), 
	CONSTRAINT fk_outbox_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "outbox" VALUES(20,'bo','no_mark',0,0,0,'2027-01-01 11:19:50.659423','2027-01-01 11:19:50.659427',NULL,'2027-01-01 11:19:50.659429');
INSERT INTO "outbox" VALUES(21,'ana','unmarked',1,1,0,'2027-01-01 11:19:50.703997','2027-01-01 11:19:51.698723',NULL,'2027-01-01 11:19:50.672327');
INSERT INTO "outbox" VALUES(22,'ana','no_mark',0,0,0,'2027-01-01 11:19:50.726492','2027-01-01 11:19:50.726501',NULL,'2027-01-01 11:19:50.726504');
CREATE TABLE "players" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	"key" TEXT NOT NULL, 
	class_id INTEGER, 
	seat INTEGER, 
	nickname TEXT, 
	real_name TEXT, 
	removed BOOLEAN NOT NULL, 
	seat_code_hash TEXT, 
	seat_code_expires DATETIME, 
	created_at DATETIME NOT NULL, 
	student_id TEXT, plain_name TEXT, plain_id TEXT, 
	CONSTRAINT fk_players_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_players_class_id UNIQUE (class_id, seat), 
	CONSTRAINT uq_players_key UNIQUE ("key")
);
INSERT INTO "players" VALUES(1,'0918029c90f2b77c945c0fd3c0e0f309:7XJ879',1,1,'Eager Seahorse','Zoë',0,NULL,NULL,'2027-01-01 11:19:48.270300',NULL,'zoe',NULL);
INSERT INTO "players" VALUES(2,'e5199ea68b156d7bf208f743d552498d:7XJ879',1,2,'Jazzy Antelope','=1+1',0,NULL,NULL,'2027-01-01 11:19:48.331054',NULL,'11',NULL);
INSERT INTO "players" VALUES(3,'f0e9ecad592092fac1254fa403716bf6:7XJ879',1,3,'Noble Dolphin','Removed',1,NULL,NULL,'2027-01-01 11:19:48.339778',NULL,'removed',NULL);
INSERT INTO "players" VALUES(4,'0451ce22b4798edc2c8f2c41b56dc4bf',NULL,NULL,NULL,NULL,0,NULL,NULL,'2027-01-01 11:19:48.569247',NULL,NULL,NULL);
INSERT INTO "players" VALUES(5,'ab125404b1a133b8a551cdebb6a438cb:MP9K7H',2,1,'Epic Meerkat',NULL,0,NULL,NULL,'2027-01-01 11:19:48.692076','007',NULL,'7');
INSERT INTO "players" VALUES(6,'screen:TW2KF2',3,NULL,NULL,NULL,0,NULL,NULL,'2027-01-01 11:19:48.908227',NULL,NULL,NULL);
INSERT INTO "players" VALUES(10,'ee9050e8038639ec00125d070273681c:2RR9RX',4,1,'Gentle Badger',NULL,0,NULL,NULL,'2027-01-01 11:19:49.029857',NULL,NULL,NULL);
INSERT INTO "players" VALUES(11,'5438fb4b1a425167e3b5ec736bddf02c:RD7C9F',5,1,'Graceful Puffin',NULL,0,NULL,NULL,'2027-01-01 11:19:49.142291',NULL,NULL,NULL);
INSERT INTO "players" VALUES(12,'98136144b6d916070f938feae83161c3:87JH9J',6,1,'Honest Leopard','Ana Ruiz',0,NULL,NULL,'2027-01-01 11:19:49.248334','1','ana ruiz','1');
INSERT INTO "players" VALUES(13,'8f0070dfbb958a9f104922871d6427e6:87JH9J',6,2,'Nimble Octopus','Bo Ng',0,NULL,NULL,'2027-01-01 11:19:49.298939','2','bo ng','2');
INSERT INTO "players" VALUES(14,'a158d4d734503da0b9fab89dc8b148a3:FR7KW9',8,3,'Sunny Quokka','Ng, Bo',0,NULL,NULL,'2027-01-01 11:19:49.369262','02','ng bo','2');
INSERT INTO "players" VALUES(15,'98136144b6d916070f938feae83161c3:FR7KW9',8,1,'Honest Leopard','Ana Ruiz',0,NULL,NULL,'2027-01-01 11:19:49.396333','1','ana ruiz','1');
INSERT INTO "players" VALUES(16,'d63b763430c117b14f3fb29b174c4e43:FW7WC2',9,1,'Loyal Otter','Ty Voss',0,NULL,NULL,'2027-01-01 11:19:49.468155','7123','ty voss','7123');
INSERT INTO "players" VALUES(17,'58c829bf0316c923794cda23a74fafa1:FW7WC2',9,2,'Silver Robin','Ty Voss',0,NULL,NULL,'2027-01-01 11:19:49.493540','7123','ty voss','7123');
INSERT INTO "players" VALUES(18,'c5bb64b40fa1dfb796628df9b78e1944:FW7WC2',9,3,'Bright Alpaca','Ana Peña',0,NULL,NULL,'2027-01-01 11:19:49.518625','oops','ana pena','oops');
INSERT INTO "players" VALUES(19,'e83f61d0d8be9a641c5f8050ee506f1c:FW7WC2',9,4,'Epic Crane','Bo Ng',0,NULL,NULL,'2027-01-01 11:19:49.650499','1','bo ng','1');
INSERT INTO "players" VALUES(20,'7f440be5f3e9c3254c0987bfa09401a0:K27H2P',10,1,'Lunar Kestrel','Bo',0,NULL,NULL,'2027-01-01 11:19:50.658636',NULL,'bo',NULL);
INSERT INTO "players" VALUES(21,'8216ba20666218d80e9d82715fabeb19:K27H2P',10,2,'Sparkly Lynx','Ana',0,NULL,NULL,'2027-01-01 11:19:50.671745',NULL,'ana',NULL);
INSERT INTO "players" VALUES(22,'8216ba20666218d80e9d82715fabeb19:2R79JN',11,2,'Sparkly Lynx','Ana',0,NULL,NULL,'2027-01-01 11:19:50.726020',NULL,'ana',NULL);
CREATE TABLE practice (
	player_id INTEGER NOT NULL, 
	topic TEXT NOT NULL, 
	detail JSON NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_practice PRIMARY KEY (player_id, topic), 
	CONSTRAINT fk_practice_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "practice" VALUES(12,'doors','{"times": {"several_picks": 1}, "missed": [], "in_a_row": 1, "last": ["several_picks", 2083191702, "5/6"]}','2027-01-01 11:19:49.431204');
CREATE TABLE "rounds" (
	player_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	gold INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	phase TEXT NOT NULL, 
	opened TEXT NOT NULL, 
	first_pick INTEGER, 
	final_pick INTEGER, 
	choice TEXT, 
	shown TEXT, 
	won BOOLEAN, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (player_id, number), 
	CONSTRAINT fk_rounds_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "rounds" VALUES(1,1,2,'3-1-classic','over','3',1,1,'stay','higher',0,'2027-01-01 11:19:48.412592');
INSERT INTO "rounds" VALUES(1,2,2,'3-1-classic','over','3',1,2,'switch','higher',1,'2027-01-01 11:19:48.423029');
INSERT INTO "rounds" VALUES(1,3,2,'3-1-classic','over','3',1,2,'switch','higher',1,'2027-01-01 11:19:48.431718');
INSERT INTO "rounds" VALUES(1,4,2,'3-1-classic','decide','3',1,NULL,NULL,NULL,NULL,'2027-01-01 11:19:48.444887');
INSERT INTO "rounds" VALUES(2,1,1,'3-1-classic','over','2',1,1,'stay','lower',1,'2027-01-01 11:19:48.453688');
INSERT INTO "rounds" VALUES(2,2,5,'10-3-classic','over','2 4 9',1,3,'switch',NULL,0,'2027-01-01 11:19:48.478341');
INSERT INTO "rounds" VALUES(3,1,2,'3-1-classic','over','3',1,1,'stay','higher',0,'2027-01-01 11:19:48.518933');
INSERT INTO "rounds" VALUES(4,1,1,'3-1-classic','over','2',1,3,'switch','lower',0,'2027-01-01 11:19:48.574526');
INSERT INTO "rounds" VALUES(6,1,2,'3-1-classic','reveal','',1,NULL,NULL,NULL,NULL,'2027-01-01 11:19:48.909609');
CREATE TABLE "rulings" (
	player_id INTEGER NOT NULL, 
	points INTEGER, 
	chosen_at DATETIME, 
	played_at DATETIME NOT NULL, 
	identified JSON, 
	chosen_over JSON, 
	CONSTRAINT pk_rulings PRIMARY KEY (player_id), 
	CONSTRAINT fk_rulings_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "rulings" VALUES(17,2,'2027-01-01 11:19:49.639060','2027-01-01 11:19:49.743150',NULL,'[1, 2]');
INSERT INTO "rulings" VALUES(18,NULL,NULL,'2027-01-01 11:19:49.628052','{"seen": ["Ana Pe\u00f1a", "oops"], "student": ["cd090d36e5f9-1", "Pe\u00f1a Ruiz, Ana Luc\u00eda", ["102", "007124", "apena"]], "considered": [["cd090d36e5f9-1", "Pe\u00f1a Ruiz, Ana Luc\u00eda", ["102", "007124", "apena"]]]}',NULL);
CREATE TABLE scores (
	player_id INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	choice TEXT NOT NULL, 
	won BOOLEAN NOT NULL, 
	first_pick_right BOOLEAN NOT NULL, 
	shown TEXT NOT NULL, 
	games INTEGER NOT NULL, 
	cleared INTEGER NOT NULL, undoable INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_scores PRIMARY KEY (player_id, rules, choice, won, first_pick_right, shown), 
	CONSTRAINT fk_scores_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "scores" VALUES(1,'3-1-classic','stay',0,0,'higher',1,0,0);
INSERT INTO "scores" VALUES(1,'3-1-classic','switch',1,0,'higher',2,0,0);
INSERT INTO "scores" VALUES(2,'10-3-classic','switch',0,0,'',1,0,0);
INSERT INTO "scores" VALUES(2,'3-1-classic','stay',1,1,'lower',1,1,1);
INSERT INTO "scores" VALUES(3,'3-1-classic','stay',0,0,'higher',1,0,0);
INSERT INTO "scores" VALUES(4,'3-1-classic','switch',0,1,'lower',1,0,0);
CREATE TABLE secrets (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (name)
);
INSERT INTO "secrets" VALUES('session','50ca8308f2f407e6a55367a91c21491a818f70a8a61e3e49f5f1409a0bc21fdb');
CREATE TABLE strategy_runs (
	id TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	seed BIGINT NOT NULL, 
	rules TEXT NOT NULL, 
	stay_games INTEGER NOT NULL, 
	stay_wins INTEGER NOT NULL, 
	switch_games INTEGER NOT NULL, 
	switch_wins INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, 
	detail JSON NOT NULL, seed_typed BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_strategy_runs PRIMARY KEY (id), 
	CONSTRAINT fk_strategy_runs_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "strategy_runs" VALUES('03534fb61b69424a',1,889126174,'3-1-classic',300,102,400,247,'2027-01-01 11:19:49.777181','{"strategy": {"beginning": "SWSSWWW", "stays": 3, "switches": 4, "repeat": 100}, "outcomes": [["stay", true, true, "lower", 46], ["stay", false, false, "lower", 93], ["stay", false, false, "higher", 105], ["stay", true, true, "higher", 56], ["switch", false, true, "higher", 87], ["switch", false, true, "lower", 66], ["switch", true, false, "lower", 126], ["switch", true, false, "higher", 121]], "running": {"stay": [[1, 1], [2, 2], [3, 2], [4, 2], [5, 2], [6, 2], [7, 2], [8, 3], [9, 4], [10, 4], [11, 4], [12, 5], [13, 6], [14, 6], [16, 6], [17, 7], [19, 7], [21, 8], [23, 9], [25, 9], [28, 10], [31, 12], [34, 13], [37, 14], [41, 15], [45, 17], [49, 18], [54, 19], [60, 19], [66, 22], [72, 25], [79, 26], [87, 28], [96, 30], [105, 34], [116, 40], [128, 45], [140, 51], [154, 58], [170, 60], [187, 67], [205, 73], [226, 80], [248, 86], [273, 96], [300, 102]], "switch": [[1, 0], [2, 0], [3, 0], [4, 1], [5, 1], [6, 1], [7, 2], [8, 2], [9, 2], [10, 2], [11, 3], [12, 3], [13, 4], [15, 6], [16, 7], [18, 9], [20, 10], [22, 11], [24, 12], [27, 14], [30, 15], [33, 17], [36, 19], [40, 21], [44, 23], [49, 25], [54, 30], [60, 32], [66, 36], [73, 39], [81, 43], [89, 47], [99, 55], [109, 62], [121, 70], [133, 77], [147, 86], [163, 96], [180, 107], [199, 120], [220, 133], [243, 152], [268, 171], [296, 183], [328, 201], [362, 224], [400, 247]]}}',0);
INSERT INTO "strategy_runs" VALUES('68cc04f76d83c3aa',4,931581386,'5-3-clueless',24,8,20,9,'2027-01-01 11:19:49.802390','{"strategy": {"beginning": "SW", "stays": 1, "switches": 1, "repeat": 50}, "outcomes": [["no_choice", false, false, null, 56], ["stay", false, false, null, 16], ["stay", true, true, null, 8], ["switch", false, true, null, 11], ["switch", true, false, null, 9]], "running": {"stay": [[1, 0], [2, 1], [3, 1], [4, 2], [5, 2], [6, 3], [7, 3], [8, 3], [9, 4], [10, 5], [11, 5], [12, 5], [13, 5], [14, 6], [15, 6], [16, 6], [17, 6], [18, 6], [19, 6], [20, 6], [21, 7], [22, 8], [23, 8], [24, 8]], "switch": [[1, 0], [2, 0], [3, 1], [4, 1], [5, 1], [6, 2], [7, 2], [8, 3], [9, 3], [10, 4], [11, 4], [12, 5], [13, 5], [14, 5], [15, 5], [16, 6], [17, 6], [18, 7], [19, 8], [20, 9]]}}',0);
CREATE TABLE trials (
	player_id INTEGER NOT NULL, 
	experiment TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	times INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_trials PRIMARY KEY (player_id, experiment, outcome), 
	CONSTRAINT fk_trials_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "trials" VALUES(11,'goats','not_there_yes',1,'2027-01-01 11:19:49.188359');
INSERT INTO "trials" VALUES(11,'goats','bets_sick',1,'2027-01-01 11:19:49.188364');
INSERT INTO "trials" VALUES(11,'goats','turns',1,'2027-01-01 11:19:49.188366');
CREATE TABLE typed_counts (
	player_id INTEGER NOT NULL, 
	sheet TEXT NOT NULL, 
	line INTEGER NOT NULL, 
	counts JSON NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_typed_counts PRIMARY KEY (player_id, sheet, line), 
	CONSTRAINT fk_typed_counts_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "typed_counts" VALUES(6,'hands/guess',0,'{"stay": 0, "switch": 0, "same": 12}','2027-01-01 11:19:48.929960');
INSERT INTO "typed_counts" VALUES(6,'pairs/play',2,'{"stay_games": 9, "stay_wins": 3, "switch_games": 0, "switch_wins": 0}','2027-01-01 11:19:48.959474');
CREATE TABLE used_once (
	value TEXT NOT NULL, 
	used_at DATETIME NOT NULL, 
	CONSTRAINT pk_used_once PRIMARY KEY (value)
);
INSERT INTO "used_once" VALUES('38d8623e66ba173e33b9bfc22f6ec357','2027-01-01 11:19:50.646628');
INSERT INTO "used_once" VALUES('8fc0c78ad6545485cc6c5af9a1060c0c','2027-01-01 11:19:50.667919');
INSERT INTO "used_once" VALUES('09c09161af8897e523f0a112e8526241','2027-01-01 11:19:50.713465');
CREATE TABLE verifications (
	id TEXT NOT NULL, 
	player_id INTEGER NOT NULL, 
	program TEXT NOT NULL, 
	played_at DATETIME NOT NULL, 
	detail JSON NOT NULL, 
	CONSTRAINT pk_verifications PRIMARY KEY (id), 
	CONSTRAINT fk_verifications_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "verifications" VALUES('95aa2ab88a75aae5',4,'strategy','2027-01-01 11:19:49.863378','{"findings": [{"name": "rates.wrong", "facts": {"all_stay": 0.33, "all_switch": 0.5, "mixed": 0.458, "fair_all_stay": 0.333, "fair_all_switch": 0.667, "fair_mixed": 0.583}, "quotes": [], "guess": "either_card", "gauges": [["all_stay", 330, 265, 400], ["all_switch", 500, 605, 726], ["mixed", 458, 531, 635]]}], "doubts": [], "passed": []}');
INSERT INTO "verifications" VALUES('9a635b08f1cc48c3',4,'coins','2027-01-01 11:19:49.913345','{"findings": [], "doubts": [{"name": "size.few_ties_of_two", "facts": {}, "quotes": [], "guess": "", "gauges": []}], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('592cfe8ac74b0f56',4,'coins','2027-01-01 11:19:49.943978','{"findings": [{"name": "total.wrong", "facts": {"total": 832, "games": 1000, "ties": 168}, "quotes": [[2003, "Wins: Group A=123 (12.3%); Group B=123 (12.3%); Prof=586 (58.6%)"]], "guess": "ties_to_nobody", "gauges": [["wins", 832, 1000, 1000]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('e598d164effdf6ba',4,'coins','2027-01-01 11:19:49.973664','{"findings": [{"name": "total.wrong", "facts": {"total": 1253, "games": 1000, "ties": 168}, "quotes": [[2003, "Wins: Group A=259 (25.9%); Group B=246 (24.6%); Prof=748 (74.8%)"]], "guess": "ties_to_everybody", "gauges": [["wins", 1253, 1000, 1000]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('be2c19ebe8f43427',4,'coins','2027-01-01 11:19:50.003724','{"findings": [{"name": "ties.share", "facts": {"side": "group_b", "wins": 291, "alone": 123, "fair": 170}, "quotes": [[2003, "Wins: Group A=123 (12.3%); Group B=291 (29.1%); Prof=586 (58.6%)"]], "guess": "every_tie", "gauges": [["group_a", 123, 154, 200], ["group_b", 291, 149, 193], ["prof", 586, 628, 679]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('75374c4a4def76e2',4,'coins','2027-01-01 11:19:50.034234','{"findings": [{"name": "ties.share", "facts": {"side": "prof", "wins": 754, "alone": 586, "fair": 653}, "quotes": [[2003, "Wins: Group A=123 (12.3%); Group B=123 (12.3%); Prof=754 (75.4%)"]], "guess": "every_tie", "gauges": [["group_a", 123, 154, 200], ["group_b", 123, 149, 193], ["prof", 754, 628, 679]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('b1aab93e44995fa3',4,'coins','2027-01-01 11:19:50.063944','{"findings": [{"name": "ties.share", "facts": {"side": "group_a", "wins": 259, "alone": 123, "fair": 177}, "quotes": [[2003, "Wins: Group A=259 (25.9%); Group B=155 (15.5%); Prof=586 (58.6%)"]], "guess": "every_tie", "gauges": [["group_a", 259, 154, 200], ["group_b", 155, 149, 193], ["prof", 586, 628, 679]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('a6e36859c0fc1862',4,'coins','2027-01-01 11:19:50.093886','{"findings": [{"name": "ties.share", "facts": {"side": "prof", "wins": 518, "alone": 588, "fair": 657}, "quotes": [[2003, "Wins: Group A=228 (22.8%); Group B=254 (25.4%); Prof=518 (51.8%)"]], "guess": "second_place", "gauges": [["group_a", 228, 137, 183], ["group_b", 254, 161, 208], ["prof", 518, 631, 684]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('0bc5a8b7b4a91094',4,'coins','2027-01-01 11:19:50.125860','{"findings": [{"name": "coins.share", "facts": {"first_line": 4, "last_line": 2002, "side": "group_b", "points": 1148, "fair": 1500}, "quotes": [], "guess": "flipped_again", "gauges": [["group_a", 1554, 1362, 1640], ["group_b", 1148, 1362, 1640], ["prof", 3298, 2839, 3161]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('45622d16c6cebbd1',4,'coins','2027-01-01 11:19:50.285009','{"findings": [{"name": "coins.share", "facts": {"first_line": 4, "last_line": 2002, "side": "prof", "points": 1977, "fair": 3000}, "quotes": [], "guess": "three_outcomes", "gauges": [["group_a", 1997, 1362, 1640], ["group_b", 2026, 1362, 1640], ["prof", 1977, 2839, 3161]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('6e8b41e123960a83',4,'coins','2027-01-01 11:19:50.314291','{"findings": [{"name": "coins.spread", "facts": {"first_line": 4, "last_line": 2002, "far": 1000, "fair": 219}, "quotes": [], "guess": "once_a_game", "gauges": [["far", 1000, 166, 274]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('3a4bde57b10fa16c',4,'coins','2027-01-01 11:19:50.323034','{"findings": [{"name": "inputs.games", "facts": {"asked": 1000, "games": 6}, "quotes": [[14, "Group A: 238 (23.8%); Group B: 256 (25.6%); Prof: 506 (50.6%)"]], "guess": "swapped_inputs", "gauges": [["games", 6, 1000, 1000]]}], "doubts": [], "passed": [{"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('d4cf5f03a29a11b0',4,'coins','2027-01-01 11:19:50.350973','{"findings": [{"name": "counts.sum", "facts": {"total": 5, "tosses": 6, "lines": 1000}, "quotes": [[4, "Group A: 1 (16.67%); Group B: 1 (16.67%); Prof: 3 (50.0%)"]], "guess": "loop_ends", "gauges": [["points", 5, 6, 6]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('12ff4c39560e3b67',4,'coins','2027-01-01 11:19:50.385166','{"findings": [{"name": "counts.sum", "facts": {"total": 12, "tosses": 6, "lines": 999}, "quotes": [[6, "Group A: 3 (50.0%); Group B: 2 (33.33%); Prof: 7 (116.67%)"]], "guess": "never_reset", "gauges": [["points", 12, 6, 6]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('a44669e4d256b3e3',4,'coins','2027-01-01 11:19:50.413775','{"findings": [{"name": "percent.wrong", "facts": {"printed": "0", "part": 2, "whole": 6, "rate": 0.3333333333333333, "lines": 980}, "quotes": [[4, "Group A: 2 (0%); Group B: 1 (0%); Prof: 3 (0%)"]], "guess": "integer_division", "gauges": [["percent", 0.0, 0.3333333333333333, 0.3333333333333333]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('a300dfb3711218a7',4,'coins','2027-01-01 11:19:50.442389','{"findings": [{"name": "percent.wrong", "facts": {"printed": "16", "part": 1, "whole": 6, "rate": 0.16666666666666666, "lines": 804}, "quotes": [[4, "Group A: 2 (33%); Group B: 1 (16%); Prof: 3 (50%)"]], "guess": "integer_division", "gauges": [["percent", 0.16, 0.16666666666666666, 0.16666666666666666]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('2dab0f1033b3da18',4,'coins','2027-01-01 11:19:50.473718','{"findings": [{"name": "percent.wrong", "facts": {"printed": "0.2", "part": 2, "whole": 6, "rate": 0.3333333333333333, "lines": 1000}, "quotes": [[4, "Group A: 2 (0.2%); Group B: 1 (0.1%); Prof: 3 (0.3%)"]], "guess": "wrong_total", "gauges": [["percent", 0.002, 0.3333333333333333, 0.3333333333333333]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "repeats.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "coins.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('cbbd9d153e632748',4,'coins','2027-01-01 11:19:50.507522','{"findings": [{"name": "repeats.next", "facts": {"repeated": 999, "distance": 1, "most": 177}, "quotes": [[6, "Group A: 2 (33.33%); Group B: 1 (16.67%); Prof: 3 (50.0%)"]], "guess": "seed", "gauges": [["repeated", 999, 0, 177]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
INSERT INTO "verifications" VALUES('7b9326053732234d',4,'coins','2027-01-01 11:19:50.535491','{"findings": [{"name": "repeats.cycle", "facts": {"repeated": 950, "distance": 50, "most": 218}, "quotes": [[104, "Group A: 2 (33.33%); Group B: 1 (16.67%); Prof: 3 (50.0%)"]], "guess": "seed", "gauges": [["repeated", 950, 0, 218]]}], "doubts": [], "passed": [{"name": "inputs.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "counts.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "percent.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}, {"name": "total.passed", "facts": {}, "quotes": [], "guess": "", "gauges": []}]}');
CREATE INDEX ix_strategy_runs_player_id ON strategy_runs (player_id);
CREATE INDEX ix_coin_runs_player_id ON coin_runs (player_id);
CREATE UNIQUE INDEX ix_rounds_unfinished ON rounds (player_id, rules) WHERE choice IS NULL;
CREATE INDEX ix_comparisons_player_id ON comparisons (player_id);
CREATE TRIGGER count_on_insert AFTER INSERT ON rounds
            FOR EACH ROW WHEN (new.choice IS NOT NULL) BEGIN
                INSERT INTO scores (player_id, rules, choice, won, first_pick_right, shown, games, cleared) VALUES (
                    new.player_id, new.rules, new.choice, new.won, new.first_pick = new.gold,
                    coalesce(new.shown, ''), 1, 0
                )
                ON CONFLICT (player_id, rules, choice, won, first_pick_right, shown) DO UPDATE SET games = scores.games + 1;
            END;
CREATE TRIGGER count_on_update AFTER UPDATE ON rounds
            FOR EACH ROW WHEN (new.choice IS NOT NULL AND old.choice IS NULL) BEGIN
                INSERT INTO scores (player_id, rules, choice, won, first_pick_right, shown, games, cleared) VALUES (
                    new.player_id, new.rules, new.choice, new.won, new.first_pick = new.gold,
                    coalesce(new.shown, ''), 1, 0
                )
                ON CONFLICT (player_id, rules, choice, won, first_pick_right, shown) DO UPDATE SET games = scores.games + 1;
            END;
CREATE INDEX ix_players_seat_code_hash ON players (seat_code_hash);
CREATE INDEX ix_verifications_player_id ON verifications (player_id);
CREATE INDEX ix_classes_first_id ON classes (first_id);
CREATE INDEX ix_lms_links_course ON lms_links (course);
CREATE INDEX ix_lms_links_activity ON lms_links (activity);
CREATE INDEX ix_used_once_used_at ON used_once (used_at);
CREATE INDEX ix_outbox_state ON outbox (state);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',22);
INSERT INTO "sqlite_sequence" VALUES('classes',11);
COMMIT;
